// Finds what a send will run, for each class of receiver that it has seen.
#include <algorithm>

#include "vm/code/fusions.h"
#include "vm/jit/builder/builder.h"
#include "vm/jit/graph/routines.h"

namespace spyglass::jit {
namespace {

using Kind = CallTarget::Kind;

bool doTheSame(const CallTarget& one, const CallTarget& other) {
    if (one.kind != other.kind) return false;
    switch (one.kind) {
        case Kind::Getter:
        case Kind::Setter: return one.slot == other.slot;
        case Kind::Self:
        case Kind::Identity: return true;
        case Kind::Constant:
            return linkedOperand<Value>(one.entry) == linkedOperand<Value>(other.entry);
        case Kind::Call: return one.code == other.code;
        default: return false;  // These depend on the class too.
    }
}

}  // namespace

void Builder::buildSend(Opcode opcode) {
    const Instruction& send = instruction();
    SendSite& site = *atDistance<SendSite>(&send);
    Message message{site.selector, {reg(send.c)}, send.b};
    message.site = &site;
    const bool isInPlace = infoOf(opcode).operands == Operands::SendInPlace;
    for (unsigned index = 1; index <= send.n; ++index) {
        message.values.push_back(reg(isInPlace ? send.b + index : index == 1 ? send.d : send.e));
    }
    std::vector<Type> types;
    const auto addIf = [&](bool isSeen, Type type) {
        if (isSeen) types.push_back(type);
    };
    addIf(site.hasSeenArray, ClassIndex::Array);
    addIf(site.hasSeenString, ClassIndex::ByteString);
    addIf(site.hasSeenBytes, ClassIndex::ByteArray);
    addIf(site.block != nullptr || site.hasManyBlocks, ClassIndex::BlockClosure);
    for (const Type each : seenTypes()) {
        addIf(std::ranges::count(types, each) == 0, each);
    }
    // A method that the interpreter's fast paths stand in for has never run, and yet is in use.
    const bool hasRun = scope_ == outermost_ || scope_->code.calls.count > 0;
    if (types.empty() && site.count == 0 && hasRun && options_.betsOnUnreached &&
        !hasLost(Cause::Unreached)) {
        return exit(Cause::Unreached);
    }
    rate(message, site.count);

    // The interpreter's fast paths pay no heed to a program's own methods for these.
    if (opcode >= Opcode::Value0) {
        requireLibraryMethod(ClassIndex::BlockClosure, site.selector);
    } else if (opcode >= Opcode::At) {
        for (const Type each : {ClassIndex::Array, ClassIndex::ByteString, ClassIndex::ByteArray}) {
            requireLibraryMethod(each, site.selector);
        }
    }
    Endings endings;
    if (opcode == Opcode::SuperSend) {
        buildSuperSend(message, endings);
    } else {
        const bool isOpen = feedback().has(Feedback::ManyClasses) || hasLost(Cause::Class);
        dispatch(message, types, isOpen, endings);
    }
    conclude(endings);
}

void Builder::buildSuperSend(Message& message, Endings& endings) {
    const LinkedMethod& method = scope_->code.method;
    if (method.owner == nullptr || method.mayHaveForeignSelf)
        throw Refusal{"has no sure superclass"};
    Class* start = method.owner->superclass;
    const Type type = typeOf(message.values.front());
    const bool isKnown = isInHeap(type);
    auto target =
        vm_.sendCache.resolve(isKnown ? type : method.owner->index, start, message.selector);
    if (!target) return exit(Cause::NotUnderstood);
    compiled_.lookups.push_back({message.selector, start->index});
    if (target->kind >= Kind::Instantiate && isKnown) {
        lookUp(type, vm_.symbols.intern(LibraryName("basicNew")));
        lookUp(target->shape.classIndex(), vm_.symbols.intern(LibraryName("initialize")));
    } else if (target->kind >= Kind::Instantiate) {
        target = {.code = &vm_.linker.codeOf(vm_.classes.lookup(start, message.selector))};
    }
    invoke(*target, message, scope_->anchor, endings);
}

std::vector<Type> Builder::seenTypes() const {
    std::vector<Type> types;
    for (const ClassIndex each : feedback().receivers) {
        if (each == ClassIndex::None) break;
        const Class& side = vm_.classes.at(each);
        const Type type = each == ClassIndex::BoxedFloat64 ? kFloat : each;
        if (side.isVacant() || vm_.heap.isDead(side.object)) continue;
        if (std::ranges::count(types, type) == 0) types.push_back(type);
    }
    return types;
}

/// The turns of a loop that was entered while it ran may all have come from one call.
void Builder::rate(Message& message, std::uint32_t count) const {
    const Code& code = scope_->code;
    const bool isInRunningLoop = scope_->caller == nullptr && compiled_.entryIndex != 0;
    const std::uint32_t runs = isInRunningLoop ? code.turns.count / 8 : code.calls.count;
    message.count = count;
    message.frequency = scope_->frequency * count / std::max(runs, 1U);
}

/// Nothing if it is not understood, or if the two classes of Float disagree.
std::optional<CallTarget> Builder::lookUp(Type type, Value selector) {
    relyOn(type);
    compiled_.lookups.push_back({selector, type});
    const CallTarget* found = vm_.sendCache.find(type, selector);
    if (found == nullptr) return std::nullopt;
    const CallTarget target = *found;
    if (type == kFloat) {
        const auto boxed = lookUp(ClassIndex::BoxedFloat64, selector);
        if (!boxed || boxed->code != target.code) return std::nullopt;
    }
    if (target.kind >= Kind::Instantiate) {
        const Type made = target.shape.classIndex();
        relyOn(made);
        compiled_.lookups.push_back({vm_.symbols.intern(LibraryName("basicNew")), type});
        compiled_.lookups.push_back({vm_.symbols.intern(LibraryName("initialize")), made});
    }
    return target;
}

void Builder::requireLibraryMethod(Type type, Value selector) {
    const auto target = lookUp(type, selector);
    if (target && target->code->method.scope != spyglass::Scope::Library) {
        throw Refusal{"uses an operator that the program has redefined"};
    }
}

/// A class that has no method leaves the send open.
std::vector<Builder::Case> Builder::casesFor(const Message& message, std::span<const Type> types,
                                             bool& isOpen) {
    std::vector<Case> cases;
    for (const Type type : types) {
        auto target = lookUp(type, message.selector);
        // These two kinds of object may change their class after it has been checked.
        if (type == ClassIndex::ByteString && target) {
            const auto wide = lookUp(ClassIndex::WideString, message.selector);
            if (!wide || wide->code != target->code) target.reset();
        }
        if (isInHeap(type) && vm_.classes.at(type).shape.format() == Format::Float) target.reset();
        isOpen |= !target;
        if (!target) continue;
        const auto same = std::ranges::find_if(
            cases, [&](const Case& each) { return doTheSame(each.target, *target); });
        const bool needsClass = target->kind == Kind::Call && types.size() <= 2;
        if (same == cases.end() || needsClass) {
            cases.push_back({*target, {type}});
        } else {
            same->types.push_back(type);
        }
    }
    return cases;
}

void Builder::dispatch(const Message& message, std::span<const Type> types, bool isOpen,
                       Endings& endings) {
    const Type known = typeOf(message.values.front());
    constexpr std::array kTruths{ClassIndex::True, ClassIndex::False};
    if (known != kUnknown) {
        types = known == kBoolean ? std::span<const Type>(kTruths) : std::span(&known, 1);
        isOpen = false;
    } else if (feedback().has(Feedback::ManyClasses)) {
        // A chain of tests would mostly fail. What has a fast path in the interpreter stays.
        const auto isOrdinary = [](Type each) { return each >= ClassIndex::FirstOrdinary; };
        types = types.first(
            static_cast<std::size_t>(std::ranges::find_if(types, isOrdinary) - types.begin()));
    }
    const std::vector<Case> cases = casesFor(message, types, isOpen);
    isOpen |= cases.empty();
    branchOnCases(message, cases, isOpen, endings);
    if (path_.block == nullptr) return;
    perform(message, endings);
    if (options_.notes != nullptr) {
        options_.notes->push_back({scope_->depth, scope_->line, "#" + nameOf(message.selector),
                                   "the class of the receiver is unknown"});
    }
    end(endings, call(Op::Send, static_cast<std::int64_t>(message.selector.bits()), message));
}

/// If the send is open, it goes on with the path for any other class.
void Builder::branchOnCases(const Message& message, const std::vector<Case>& cases, bool isOpen,
                            Endings& endings) {
    Node* receiver = message.values.front();
    const auto isAllInHeap = [](const Case& each) {
        return std::ranges::all_of(each.types, isInHeap);
    };
    const bool isSeveral = cases.size() > 1 || (cases.size() == 1 && cases[0].types.size() > 1);
    const bool isObject = !isOpen && isSeveral && std::ranges::all_of(cases, isAllInHeap);
    if (isObject) check(Test::IsObject, {receiver}, Cause::Class);

    // Answers the path for other types. The last of a closed send has none.
    const auto partOn = [&](const Type& type) {
        if (isOpen || &type != &cases.back().types.back()) {
            return forkOnType(receiver, type, isObject);
        }
        Node* below = isSeveral ? add(Op::Known) : nullptr;
        Node* check = checkType(receiver, type, isObject);
        if (below != nullptr && check->is(Op::Check)) check->anchor = below;
        return Path{};
    };
    Message share = message;
    share.frequency /= static_cast<double>(std::max<std::size_t>(cases.size(), 1));
    for (const Case& each : cases) {
        std::vector<Path> matches;
        for (const Type& type : each.types) {
            const Path otherwise = partOn(type);
            if (path_.block != nullptr) matches.push_back(path_);
            path_ = otherwise;
            if (&type != &each.types.back()) resume(otherwise);
        }
        const Path rest = path_;
        if (matches.size() > 1) {
            join(matches);
            invoke(each.target, share, add(Op::Known), endings);
        } else if (!matches.empty()) {
            resume(matches.front());
            invoke(each.target, share, anchorOf(receiver), endings);
        }
        resume(rest);
    }
}

void Builder::invoke(const CallTarget& target, Message message, Node* anchor, Endings& endings) {
    Node*& receiver = message.values.front();
    if (const Type type = typeOf(receiver); isInHeap(type) && vm_.classes.at(type).isMeta()) {
        receiver = constant(vm_.classes.at(type).instanceSide().object);
    }
    switch (target.kind) {
        case Kind::Getter: return end(endings, load(receiver, target.slot, target.slot, anchor));
        case Kind::Self: return end(endings, receiver);
        case Kind::Constant:
            relyOn(*target.code);
            return end(endings, constant(linkedOperand<Value>(target.entry)));
        case Kind::Identity: return end(endings, compare(Test::Same, receiver, message.values[1]));
        case Kind::Instantiate: return end(endings, instantiate(target.shape));
        case Kind::Construct: receiver = anchor = instantiate(target.shape); break;
        case Kind::Setter:
            if (hasLost(Cause::ReadOnly)) break;
            checkHeader(Test::IsWritable, receiver, Cause::ReadOnly, anchor);
            store(receiver, target.slot, target.slot, message.values[1]);
            return end(endings, receiver);
        default: break;
    }
    relyOn(*target.code);
    if (target.code->entry->op == Opcode::Primitive) {
        return invokePrimitive(*target.code, message, anchor, endings);
    }
    inlineOrCall(*target.code, message, anchor, endings);
}

Node* Builder::call(Op op, std::int64_t number, const Message& message) {
    Node* node = add(op, message.values, number);
    node->state = stateAt(scope_->index + 1, instruction().a, message.window);
    return node;
}

/// For `perform:` and its siblings, calls the method that is meant, where the primitive would leave
/// machine code to do so. It goes on with the path on which that cannot be done.
void Builder::perform(const Message& message, Endings& endings) {
    constexpr std::array<std::string_view, 4> kPerformers{
        "perform:", "perform:with:", "perform:with:with:", "perform:with:with:with:"};
    if (std::ranges::count(kPerformers, nameOf(message.selector)) == 0) return;
    Node* code = add(Op::Query, {message.values[0], constant(message.selector), message.values[1]},
                     std::bit_cast<std::int64_t>(&findPerformed));
    const Path failed = fork(Test::IsAnswer, {code});
    Message found = message;
    found.values.erase(found.values.begin() + 1);
    found.values.push_back(code);
    end(endings, call(Op::CallFound, 0, found));
    resume(failed);
}

/// `primitive` is the method for `value` or one of its siblings.
void Builder::callBlock(Code& primitive, const Message& message, Endings& endings) {
    Node* closure = message.values.front();
    const std::size_t count = message.values.size() - 1;
    Code* block = knownBlock(closure);
    if (hasLost(Cause::Primitive) || (block != nullptr && block->argumentCount != count)) {
        return end(endings, call(Op::Call, std::bit_cast<std::int64_t>(&primitive), message));
    }
    if (block != nullptr) {
        if (decideOn(*block, message))
            return inlineBlock(*block, message, closure->anchor, endings);
        return end(endings, call(Op::CallBlock, 0, message));
    }
    Node* code = add(Op::LoadFixed, {closure}, 0);
    code->anchor = anchorOf(closure);
    Code* likely = message.site == nullptr || hasLost(Cause::Block) ? nullptr : message.site->block;
    if (likely != nullptr && !vm_.linker.isDead(likely->method) && decideOn(*likely, message)) {
        return inlineBlock(*likely, message,
                           check(Test::Same, {code, address(likely)}, Cause::Block), endings);
    }
    check(Test::Same,
          {add(Op::ArgumentCount, {code}), graph_.integer(static_cast<std::int64_t>(count))},
          Cause::Primitive);
    end(endings, call(Op::CallBlock, 0, message));
}

}  // namespace spyglass::jit
