#include "vm/jit/builder/builder.h"

#include <algorithm>
#include <bit>

namespace spyglass::jit {
namespace {

// These bound the time on the VM's thread, and keep every index within 16 bits.
constexpr std::size_t kMostNodes = 7'000;
constexpr std::size_t kMostInstructions = 20'000;
constexpr std::size_t kMostRegisters = 500;

template <typename Element, typename Key = std::identity>
void dropRepeats(std::vector<Element>& elements, Key key = {}) {
    std::ranges::sort(elements, {}, key);
    elements.erase(std::ranges::unique(elements, {}, key).begin(), elements.end());
}

/// Closures, strings and boxed Floats differ in shape, as does an object that is becoming a Float.
bool hasOneShape(const Class& side) {
    const Shape shape = side.shape;
    if (side.isMeta() || side.index == ClassIndex::Array || side.index == ClassIndex::ByteArray) {
        return true;
    }
    return side.index >= ClassIndex::FirstOrdinary && shape.format() < Format::Text &&
           (shape.slotCount() > 0 || shape.isIndexable());
}

}  // namespace

void Builder::build() {
    Code& code = compiled_.code;
    const Function& function = code.function;
    if (function.instructions.size() > kMostInstructions ||
        function.registerCount > kMostRegisters) {
        throw Refusal{"is too large"};
    }
    graph_.frameBytes = code.frameBytes;
    graph_.argumentCount = code.argumentCount;
    if (code.isBlock()) graph_.captureCount = code.captureCount;
    graph_.mayHoistChecks = !hasLostIn(nullptr, Cause::Hoisted);
    graph_.mayHoistLoads = !hasLostIn(nullptr, Cause::Shared);

    Scope scope{
        .code = code, .index = compiled_.entryIndex, .registers = Values(function.registerCount)};
    scope_ = outermost_ = &scope;
    relyOn(code);
    position_ = scope.position = addPosition(code, nullptr, compiled_.entryIndex);
    resume({graph_.makeBlock()});
    for (Register index = 0; index < function.registerCount; ++index) {
        if (!code.roots().has(compiled_.entryIndex, index)) continue;
        reg(index) = add(Op::Parameter, {}, index);
        graph_.parameterCount = static_cast<Register>(index + 1);
    }
    if (function.homeRegister) scope.home = reg(*function.homeRegister);
    run(compiled_.entryIndex);

    dropRepeats(compiled_.codes);
    dropRepeats(compiled_.classes);
    dropRepeats(compiled_.lookups, [](const CompiledCode::Lookup& each) {
        return std::pair(each.selector.bits(), each.start);
    });
}

/// Where nothing can get to, it is in no block.
Node* Builder::add(Op op, std::span<Node* const> inputs, std::int64_t number) {
    if (graph_.nodeCount() > kMostNodes) throw Refusal{"is too large", true};
    Node* node = graph_.make(op, inputs, number);
    node->position = position_;
    node->block = path_.block;
    if (path_.block != nullptr) path_.block->nodes.push_back(node);
    return node;
}

Node* Builder::mayExit(Node* node, Cause cause) {
    if (scope_->before == nullptr) scope_->before = stateAt(scope_->index);
    node->state = scope_->before;
    node->cause = cause;
    return node;
}

void Builder::exit(Cause cause) {
    if (path_.block != nullptr) mayExit(add(Op::Exit), cause);
    path_ = {};
}

Node* Builder::constant(Value value) {
    assert(!value.isObject() || value.asObject()->has(Object::Old));
    return graph_.constant(value, isFloat(value) ? kFloat : classIndexOf(value));
}

/// An aligned address reads as a SmallInteger.
Node* Builder::address(const void* pointer) {
    return graph_.immediate(Value::fromBits(std::bit_cast<std::uint64_t>(pointer)));
}

const Builder::Fact* Builder::factAbout(const Node* value) const {
    const Fact* fact = value->hasFacts ? path_.facts : nullptr;
    while (fact != nullptr && fact->value != value) {
        fact = fact->earlier;
    }
    return fact;
}

Type Builder::typeOf(const Node* value) const {
    const Fact* fact = factAbout(value);
    return fact == nullptr ? value->type : fact->type;
}

Node* Builder::anchorOf(Node* value) const {
    const Fact* fact = factAbout(value);
    return fact == nullptr ? value : fact->anchor;
}

void Builder::learn(Node* value, Type type, Node* anchor) {
    if (value->isConstant() || path_.block == nullptr) return;
    const Fact* earlier = path_.facts;
    Fact& fact = graph_.array<Fact>(1).front();
    fact = {value, type, anchor, earlier, earlier == nullptr ? 1 : earlier->count + 1};
    path_.facts = &fact;
    value->hasFacts = true;
}

std::int64_t Builder::testFor(Type type, bool isSurelyObject) const {
    const Class& side = vm_.classes.at(type);
    const bool isExact = isInHeap(type) && hasOneShape(side);
    return std::bit_cast<std::int64_t>(TypeTest{static_cast<std::uint32_t>(type) & kMaxClassIndex,
                                                isSurelyObject, isExact ? side.shape : Shape()});
}

std::optional<bool> Builder::outcome(Test test, std::span<Node* const> inputs,
                                     std::int64_t number) const {
    return outcomeOf(test, number, inputs, {typeOf(inputs.front()), typeOf(inputs.back())});
}

/// Answers an anchor for what relies on the check.
Node* Builder::check(Test test, std::initializer_list<Node*> inputs, Cause cause,
                     std::int64_t number) {
    const std::optional<bool> known = outcome(test, inputs, number);
    if (known == false) exit(cause);
    if (known) return anchorOf(*inputs.begin());
    Node* node = mayExit(add(Op::Check, inputs, number), cause);
    node->test = test;
    return node;
}

Node* Builder::checkType(Node* value, Type type, bool isSurelyObject) {
    const Type before = typeOf(value);
    if (before == type) return anchorOf(value);
    if (type == kFloat) {
        toRaw(value, false);
        return anchorOf(value);
    }
    Node* anchor = check(Test::HasType, {value}, Cause::Class, testFor(type, isSurelyObject));
    if (before == kUnknown || before == kBoolean) learn(value, type, anchor);
    return anchor;
}

void Builder::checkHeader(Test test, Node* object, Cause cause, Node* anchor) {
    Node* node = mayExit(add(Op::CheckHeader, {object}), cause);
    node->test = test;
    node->anchor = anchor;
}

Node* Builder::compare(Test test, Node* left, Node* right) {
    const std::array inputs{left, right};
    if (const auto known = outcome(test, inputs, 0)) return constant(Value::boolean(*known));
    Node* node = add(Op::Compare, inputs);
    node->test = test;
    return node;
}

/// Goes on where the test holds, and answers the path on which it does not.
Builder::Path Builder::fork(Test test, std::span<Node* const> inputs, std::int64_t number) {
    if (path_.block == nullptr) return {};
    if (const auto known = outcome(test, inputs, number)) {
        return *known ? Path{} : std::exchange(path_, {});
    }
    Block* from = path_.block;
    add(Op::Branch, inputs, number)->test = test;
    for (Block*& target : from->targets) {
        target = graph_.makeBlock();
        target->predecessors.push_back(from);
    }
    resume({from->targets[0], path_.facts});
    return {from->targets[1], path_.facts};
}

Builder::Path Builder::forkOnType(Node* value, Type type, bool isSurelyObject) {
    const bool isKnown = typeOf(value) == type;
    const Path otherwise = fork(Test::HasType, {value}, testFor(type, isSurelyObject));
    if (!isKnown) learn(value, type, add(Op::Known));
    return otherwise;
}

/// With a result, it is the state of a call that waits for its callee.
FrameState* Builder::stateAt(std::size_t index, std::optional<Register> result, Register window) {
    const std::span<const std::uint64_t> roots = scope_->code.roots().before(index);
    std::size_t count = 0;
    for (const std::uint64_t word : roots) {
        count += static_cast<std::size_t>(std::popcount(word));
    }
    const auto variables = graph_.array<FrameState::Variable>(count);
    count = 0;
    for (std::size_t word = 0; word < roots.size(); ++word) {
        for (std::uint64_t bits = roots[word]; bits != 0; bits &= bits - 1) {
            const auto each =
                static_cast<Register>((word * 64) + static_cast<unsigned>(std::countr_zero(bits)));
            assert(each == result || reg(each) != nullptr);
            if (each != result) variables[count++] = {each, reg(each)};
        }
    }
    FrameState* caller = scope_->callerState;
    const std::uint32_t offset = caller == nullptr ? 0 : caller->offset + caller->window;
    const std::uint32_t extent = (offset * 8) + scope_->code.frameBytes;
    FrameState& state = graph_.array<FrameState>(1).front();
    state = {.code = &scope_->code,
             .caller = caller,
             .variables = variables.first(count),
             .nextIndex = static_cast<std::uint32_t>(index),
             .result = result.value_or(0),
             .window = window,
             .offset = offset,
             .extentBytes = std::max(extent, caller == nullptr ? 0 : caller->extentBytes),
             .home = outermost_->home};
    return &state;
}

std::uint16_t Builder::addPosition(Code& code, const CompiledCall* caller, std::size_t index) {
    if (compiled_.positions.size() > kMostInstructions) throw Refusal{"is too large", true};
    CompiledCall& call = compiled_.make<CompiledCall>(1).front();
    call = {.code = &code, .caller = caller, .nextIndex = static_cast<std::uint32_t>(index + 1)};
    compiled_.positions.push_back(&call);
    return static_cast<std::uint16_t>(compiled_.positions.size() - 1);
}

bool Builder::hasLost(std::optional<Cause> cause) const {
    return std::ranges::any_of(compiled_.code.lostBets, [&](const LostBet& each) {
        return each.isFinal && each.code == &scope_->code && each.index == scope_->index &&
               (cause ? each.cause == *cause : each.cause != Cause::Unreached);
    });
}

/// With no code, anywhere.
bool Builder::hasLostIn(const Code* code, Cause cause) const {
    return std::ranges::any_of(compiled_.code.lostBets, [&](const LostBet& each) {
        return (code == nullptr || each.code == code) && each.cause == cause;
    });
}

void Builder::relyOn(Code& code) {
    compiled_.codes.push_back(&code);
    if (code.method.owner != nullptr) relyOn(code.method.owner->index);
}

void Builder::relyOn(Type type) {
    compiled_.classes.push_back(type);
}

}  // namespace spyglass::jit
