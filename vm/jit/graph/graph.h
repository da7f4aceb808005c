// One compilation's program: SSA over a control-flow graph. The rules:
//
//  - Blocks are in an order in which only the back edge of a loop goes backwards.
//  - A successor of a Branch has no other predecessor, so every edge has a place for moves.
//  - Constants belong to no block.
//  - A pass replaces a node by pointing it at another, and every reader follows that pointer.
//  - Only the builder looks at the VM. The rest runs on another thread, and may compare the address
//    of a Code or an object but never follow it.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "vm/code/compiled_code.h"
#include "vm/jit/graph/nodes.h"

namespace spyglass::jit {

template <typename Element>
using List = std::pmr::vector<Element>;

/// What is known of a value is its class, or one of these.
using Type = ClassIndex;
inline constexpr Type kUnknown = ClassIndex::None;
inline constexpr Type kBoolean = ClassIndex::NoneClass;
inline constexpr Type kInteger = ClassIndex::SmallInteger;
inline constexpr Type kFloat = ClassIndex::SmallFloat64;  ///< Boxed or not.

constexpr bool isInHeap(Type type) {
    return type > ClassIndex::TrueMeta || (type > kBoolean && static_cast<unsigned>(type) % 2 == 1);
}
constexpr bool mayBeInHeap(Type type) {
    return type == kUnknown || type == kFloat || isInHeap(type);
}

/// The number of a HasType test.
struct TypeTest {
    std::uint32_t type : 31;
    std::uint32_t isSurelyObject : 1;
    Shape shape;  ///< If all instances have the same one.

    [[nodiscard]] Type wanted() const { return Type{type}; }
};

struct Block;
struct Node;

/// Two accesses can touch the same memory only if they have the same alias. That of a named slot
/// is its index, and that of a cell its address.
using Alias = std::int64_t;
inline constexpr Alias kBoxAlias = -1;
inline constexpr Alias kElementAlias = -2;

/// The interpreter's frame for one call, as it would be at some point.
struct FrameState {
    struct Variable {
        Register target;
        Node* value;
    };

    Code* code;
    FrameState* caller;
    std::span<Variable> variables;
    std::uint32_t nextIndex;
    Register result;
    Register window;
    std::uint32_t offset;                             ///< In registers, from the outermost frame.
    std::uint32_t extentBytes;                        ///< How far it and its callers reach.
    Node* home;                                       ///< The outermost call's token.
    mutable const CompiledCall* described = nullptr;  ///< As the emitter last found it.
};

/// The words of a removed object, at one point.
struct Snapshot {
    Node* object;
    std::span<Node*> words;
};

/// A read that has been hoisted past a Poll, where other processes may run. The Poll's next two
/// inputs are the object and what was read.
struct Recheck {
    Test test;  ///< None for a Load.
    std::int64_t word;
};

struct Node {
    static constexpr std::int8_t kNoRegister = -1;

    Op op;
    Test test = Test::None;
    Width width = Width::Value;
    Cause cause = Cause::Class;
    bool isRaw = false;
    bool isRemoved = false;    ///< An Allocate or NewHome that only states still mention.
    bool needsBarrier = true;  ///< For a store.
    bool hasFacts = false;     ///< For the builder.
    std::uint16_t position = 0;
    Type type = kUnknown;
    std::uint32_t id = 0;
    std::int64_t number = 0;
    Alias alias = 0;
    std::span<Node*> inputs;
    FrameState* state = nullptr;
    std::span<Snapshot> snapshots;
    std::span<Recheck> rechecks;
    Node* anchor = nullptr;  ///< It is safe only below this node.
    Node* limit = nullptr;   ///< For the Phi of a loop's counter.
    Node* replacement = nullptr;
    Block* block = nullptr;

    // What the register allocator decides.
    std::int8_t reg = kNoRegister;
    bool isSpilled = false;
    std::uint16_t slot = 0;
    Register window = 0;                               ///< For a call.
    std::span<std::pair<std::int8_t, Node*>> reloads;  ///< What to fetch into registers first.
    std::span<Node*> survivors;                        ///< What lives on, across a safepoint.

    [[nodiscard]] bool is(Op other) const { return op == other; }
    [[nodiscard]] bool has(unsigned traits) const { return (infoOf(op).traits & traits) == traits; }
    [[nodiscard]] bool hasResult() const { return infoOf(op).result != Result::None; }
    [[nodiscard]] bool isConstant() const { return op <= Op::RawConstant; }
    [[nodiscard]] Value value() const {
        return Value::fromBits(static_cast<std::uint64_t>(number));
    }
    [[nodiscard]] std::optional<std::int64_t> integer() const {
        return is(Op::Constant) && value().isInteger() ? std::optional(value().asInteger())
                                                       : std::nullopt;
    }
    [[nodiscard]] Shape shape() const {
        return std::bit_cast<Shape>(static_cast<std::uint32_t>(number));
    }
    [[nodiscard]] TypeTest typeTest() const { return std::bit_cast<TypeTest>(number); }

    [[nodiscard]] Node* input(std::size_t index) const { return current(inputs[index]); }

    /// The limit of a counter that is surely from 1 to there, or null. A constant start shows that
    /// the loop was entered through its first test.
    Node* sureLimit() {
        return limit != nullptr && input(0)->integer() >= 1 ? current(limit) : nullptr;
    }

    /// Brings a reference up to date.
    static Node* current(Node*& reference) {
        while (reference->replacement != nullptr) {
            reference = reference->replacement;
        }
        return reference;
    }

    /// The same for a state's, which needs no box around a Float.
    static Node* inState(Node*& reference) {
        if (current(reference)->is(Op::Box)) reference = reference->input(0);
        return reference;
    }

    template <typename Visitor>
    void forEachInput(const Visitor& visit) const {
        for (Node*& each : inputs) {
            visit(current(each));
        }
    }

    template <typename Visitor>
    void forEachInState(const Visitor& visit) const {
        for (const FrameState* frame = state; frame != nullptr; frame = frame->caller) {
            for (FrameState::Variable& each : frame->variables) {
                visit(inState(each.value));
            }
        }
        for (const Snapshot& snapshot : snapshots) {
            for (Node*& each : snapshot.words) {
                visit(inState(each));
            }
        }
    }
};

struct Loop {
    Block* header;
    Loop* parent = nullptr;
    std::uint32_t lastIndex = 0;  ///< Of its blocks. Not all before that one are in the loop.
    bool callsGuest = false;      ///< Other than in a cold block.

    [[nodiscard]] bool contains(const Block* block) const;
};

/// A copy on an edge. No register means the slot of `value` or `target`, or that it is a constant.
struct Move {
    Node* value;
    std::int8_t from;
    Node* target;
    std::int8_t to;
};

inline constexpr std::size_t kRegisterCount = 32;
using Registers = std::array<Node*, kRegisterCount>;

struct Block {
    explicit Block(std::pmr::memory_resource* arena)
        : phis(arena), nodes(arena), predecessors(arena), moves(arena) {}

    List<Node*> phis;
    List<Node*> nodes;          ///< The last one ends it.
    List<Block*> predecessors;  ///< For a loop's header, the first is the way in.
    std::array<Block*, 2> targets{};
    bool isCold = false;
    bool isPlaced = false;

    // What Graph::analyze() finds.
    std::uint32_t index = 0;
    Block* dominator = nullptr;
    Loop* loop = nullptr;  ///< The innermost.

    // What the register allocator decides.
    Registers* onEntry = nullptr;
    List<Move> moves;  ///< Before its Jump.

    [[nodiscard]] Node* last() const { return nodes.back(); }
    [[nodiscard]] std::span<Block* const> successors() const {
        return {targets.data(), targets[0] == nullptr ? 0U : targets[1] == nullptr ? 1U : 2U};
    }
    [[nodiscard]] bool isHeader() const { return loop != nullptr && loop->header == this; }
    [[nodiscard]] bool dominates(const Block* other) const {
        while (other->index > index) {
            other = other->dominator;
        }
        return other == this;
    }
    [[nodiscard]] std::size_t placeOf(const Block* predecessor) const;
};

class Graph {
public:
    template <typename Element>
    std::span<Element> array(std::size_t count) {
        auto* first = std::pmr::polymorphic_allocator<Element>(&arena_).allocate(count);
        std::uninitialized_value_construct_n(first, count);
        return {first, count};
    }

    template <typename Range>
    auto copy(const Range& elements) {
        const auto made = array<std::ranges::range_value_t<Range>>(std::size(elements));
        std::ranges::copy(elements, made.begin());
        return made;
    }

    /// A node that is in no block yet.
    Node* make(Op op, std::span<Node* const> inputs = {}, std::int64_t number = 0);
    Node* make(Op op, std::initializer_list<Node*> inputs, std::int64_t number = 0) {
        return make(op, std::span(inputs), number);
    }
    Node* makePhi(Block* block, std::size_t inputCount);
    Node* constant(Value value, Type type);
    Node* immediate(Value value);
    Node* integer(std::int64_t number) { return immediate(Value::integer(number)); }
    Node* raw(double number);
    Block* makeBlock();

    /// Every id is below this.
    [[nodiscard]] std::uint32_t nodeCount() const { return nodeCount_; }

    /// Numbers the blocks, and finds dominators, loops and cold blocks.
    void analyze();

    std::vector<Block*> blocks;
    std::vector<Loop*> loops;  ///< Each comes before those around it.

    /// The registers of the interpreter's frame that it takes over, which keep their slots.
    Register parameterCount = 0;
    std::uint32_t frameBytes = 0;  ///< The register allocator adds to it.
    std::uint8_t argumentCount = 0;
    std::optional<std::uint8_t> captureCount;  ///< For a block.
    bool mayHoistChecks = true;
    bool mayHoistLoads = true;

private:
    void findLoop(Block* header);

    std::pmr::monotonic_buffer_resource arena_{std::size_t{16} << 10};
    std::pmr::unordered_map<std::uint64_t, Node*> constants_{&arena_};
    std::pmr::unordered_map<std::uint64_t, Node*> rawConstants_{&arena_};
    std::uint32_t nodeCount_ = 0;
};

/// The outcome of a test of values with these types, if that is certain.
std::optional<bool> outcomeOf(Test test, std::int64_t number, std::span<Node* const> inputs,
                              std::array<Type, 2> types);

/// The answer of integer arithmetic on constants, if it has one.
std::optional<Value> foldIntegers(Op op, Value left, Value right);

}  // namespace spyglass::jit
