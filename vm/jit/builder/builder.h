// Makes the graph in one forward pass over the bytecode, inlining as it goes. It runs on the VM's
// thread, and its budget keeps it within the pause bound.
//
// It bets on what the interpreter has seen, with a check that exits if the bet is lost. An exit
// goes back to the start of the instruction, so nothing may have an effect before its last check.
// A bet that this code's forerunners have lost is not made again.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "vm/core/vm_core.h"
#include "vm/jit/graph/graph.h"

namespace spyglass::jit {

/// Thrown for code that is best left to the interpreter.
struct Refusal {
    const char* reason;
    bool isForSize = false;
};

/// What became of one send, for `disasm --jit`.
struct InliningNote {
    std::size_t depth;
    std::uint32_t line;  ///< Of the send.
    std::string callee;
    const char* obstacle;  ///< Null if it was inlined.
};

struct BuildOptions {
    std::size_t inliningBudget = 0;  ///< In instructions.
    bool betsOnUnreached = true;
    std::vector<InliningNote>* notes = nullptr;
};

class Builder {
public:
    Builder(VmCore& vm, CompiledCode& compiled, Graph& graph, const BuildOptions& options)
        : vm_(vm), compiled_(compiled), graph_(graph), options_(options) {}

    void build();

private:
    using Values = std::vector<Node*>;

    /// Something that is true from here on. A path's facts are a list, which its forks share.
    struct Fact {
        Node* value;
        Type type;
        Node* anchor;
        const Fact* earlier;
        std::size_t count;
    };

    /// The open end of a way through the code. It has no block if nothing can get there.
    struct Path {
        Block* block = nullptr;
        const Fact* facts = nullptr;
    };

    struct Edge {
        Path path;
        Values registers;
    };

    /// The ways in which an instruction or a call can end, and what it answers on each.
    struct Ending {
        Path path;
        Node* value;
    };
    using Endings = std::vector<Ending>;

    struct OpenLoop {
        std::size_t start;
        std::size_t end;
        Block* header = nullptr;
        Values phis;  ///< By register.
    };

    /// One call that is being built: the outermost, or an inlined one.
    struct Scope {
        Code& code;
        Scope* caller = nullptr;
        FrameState* callerState = nullptr;
        const CompiledCall* callerPosition = nullptr;
        Endings* returns = nullptr;
        Node* anchor = nullptr;  ///< Below this, self is known to have the method's slots.
        double frequency = 1;    ///< For each call of the outermost.
        std::size_t depth = 0;
        std::size_t index = 0;
        std::uint32_t line = 0;
        std::uint16_t position = 0;
        Values registers;
        Node* home = nullptr;
        FrameState* before = nullptr;  ///< The present instruction's state, once it is made.
        std::map<std::size_t, std::vector<Edge>> pending;
        std::vector<OpenLoop> loops;
    };

    struct Message {
        Value selector;
        Values values;  ///< The receiver, and then the arguments.
        Register window;
        double frequency = 0;
        std::uint32_t count = 0;
        SendSite* site = nullptr;
    };

    /// The classes of receiver for which a send does the same.
    struct Case {
        CallTarget target;
        std::vector<Type> types;
    };

    // builder.cpp: nodes, facts and states.
    Node* add(Op op, std::span<Node* const> inputs = {}, std::int64_t number = 0);
    Node* add(Op op, std::initializer_list<Node*> inputs, std::int64_t number = 0) {
        return add(op, std::span(inputs), number);
    }
    Node* mayExit(Node* node, Cause cause);
    void exit(Cause cause);
    Node* constant(Value value);
    Node* address(const void* pointer);
    [[nodiscard]] const Fact* factAbout(const Node* value) const;
    [[nodiscard]] Type typeOf(const Node* value) const;
    [[nodiscard]] Node* anchorOf(Node* value) const;
    void learn(Node* value, Type type, Node* anchor);
    [[nodiscard]] std::int64_t testFor(Type type, bool isSurelyObject = false) const;
    [[nodiscard]] std::optional<bool> outcome(Test test, std::span<Node* const> inputs,
                                              std::int64_t number) const;
    Node* check(Test test, std::initializer_list<Node*> inputs, Cause cause,
                std::int64_t number = 0);
    Node* checkType(Node* value, Type type, bool isSurelyObject = false);
    void checkHeader(Test test, Node* object, Cause cause, Node* anchor);
    Node* compare(Test test, Node* left, Node* right);
    Path fork(Test test, std::span<Node* const> inputs, std::int64_t number = 0);
    Path fork(Test test, std::initializer_list<Node*> inputs, std::int64_t number = 0) {
        return fork(test, std::span(inputs), number);
    }
    Path forkOnType(Node* value, Type type, bool isSurelyObject = false);
    FrameState* stateAt(std::size_t index, std::optional<Register> result = {},
                        Register window = 0);
    std::uint16_t addPosition(Code& code, const CompiledCall* caller, std::size_t index);
    [[nodiscard]] bool hasLost(std::optional<Cause> cause = {}) const;
    [[nodiscard]] bool hasLostIn(const Code* code, Cause cause) const;
    void relyOn(Code& code);
    void relyOn(Type type);

    // control_flow.cpp
    void place(Block* block);
    void resume(Path path);
    void jump(Block* from, Block* to);
    void join(std::span<const Path> paths);
    void run(std::size_t start);
    void runStretch(std::size_t start, std::size_t end);
    void merge(std::size_t index);
    void openLoop(OpenLoop& loop);
    void closeLoop(OpenLoop& loop);
    void flowTo(std::size_t index);
    void goBack(std::size_t index);
    void end(Endings& endings, Node* value);
    void conclude(const Endings& endings);
    void returnFrom(Scope& scope, Node* value);
    void buildBranch(const Instruction& jump, Opcode opcode);
    void buildStep(const Instruction& step);
    void buildReturnFromHome(const Instruction& instruction);

    // instructions.cpp
    [[nodiscard]] const Instruction& instruction() const {
        return scope_->code.entry[scope_->index];
    }
    [[nodiscard]] Feedback& feedback() const { return scope_->code.feedbackAt(&instruction()); }
    Node*& reg(std::size_t index) { return scope_->registers[index]; }
    void buildInstruction();
    Node* load(Node* object, std::int64_t word, Alias alias, Node* anchor);
    void store(Node* object, std::int64_t word, Alias alias, Node* value);
    Node* allocate(Shape shape, const Values& words);
    Node* instantiate(Shape shape, std::size_t length = 0);
    Node* loadGlobal(Cell cell);
    void storeGlobal(Cell cell, Node* value);
    Node* makeClosure(Code& code);

    // operators.cpp
    struct Operation;
    void buildOperator(Opcode opcode);
    bool betOnOperands(const Operation& operation, Endings& endings);
    bool betOnFloats(const Operation& operation, Endings& endings);
    void buildAnyOperands(const Operation& operation, Endings& endings);
    void sendOperator(const Operation& operation, std::vector<Type> types, bool isOpen,
                      Endings& endings);
    void onIntegers(const Operation& operation, Endings& endings);
    Node* onFloats(const Operation& operation, Node* left, Node* right);
    Node* onBooleans(const Operation& operation, Endings& endings);
    Node* arithmetic(Op op, Node* left, Node* right);
    Node* shift(Op op, Node* value, Node* count);
    Node* toRaw(Node* value, bool mayBeInteger);
    Node* negate(Node* boolean);
    void buildUnary(Opcode opcode, Endings& endings);

    // sends.cpp
    void buildSend(Opcode opcode);
    void buildSuperSend(Message& message, Endings& endings);
    [[nodiscard]] std::vector<Type> seenTypes() const;
    void rate(Message& message, std::uint32_t count) const;
    std::optional<CallTarget> lookUp(Type type, Value selector);
    void requireLibraryMethod(Type type, Value selector);
    std::vector<Case> casesFor(const Message& message, std::span<const Type> types, bool& isOpen);
    void dispatch(const Message& message, std::span<const Type> types, bool isOpen,
                  Endings& endings);
    void branchOnCases(const Message& message, const std::vector<Case>& cases, bool isOpen,
                       Endings& endings);
    void invoke(const CallTarget& target, Message message, Node* anchor, Endings& endings);
    Node* call(Op op, std::int64_t number, const Message& message);
    void perform(const Message& message, Endings& endings);
    void callBlock(Code& primitive, const Message& message, Endings& endings);

    // inlining.cpp
    [[nodiscard]] const char* obstacleTo(const Code& callee, const Message& message) const;
    bool decideOn(const Code& callee, const Message& message);
    void inlineOrCall(Code& callee, const Message& message, Node* anchor, Endings& endings);
    void inlineCall(Code& callee, const Message& message, const Values& registers, Node* anchor,
                    Endings& endings);
    [[nodiscard]] Code* knownBlock(const Node* closure) const;
    void inlineBlock(Code& block, const Message& message, Node* anchor, Endings& endings);

    // primitives.cpp
    void invokePrimitive(Code& method, const Message& message, Node* anchor, Endings& endings);
    Node* callPrimitive(const Code& method, std::span<Node* const> values);
    void buildPrimitive();
    Node* intrinsic(std::string_view name, const Values& values, Node* anchor);
    Node* onElements(std::string_view name, const Values& values, Node* anchor);
    Node* onClasses(std::string_view name, const Values& values);
    Node* onNumbers(std::string_view name, const Values& values);
    Node* onCharacters(std::string_view name, const Values& values);

    VmCore& vm_;
    CompiledCode& compiled_;
    Graph& graph_;
    const BuildOptions& options_;
    Scope* scope_ = nullptr;
    Scope* outermost_ = nullptr;
    Path path_;
    std::uint16_t position_ = 0;
    std::size_t inlinedCount_ = 0;
};

}  // namespace spyglass::jit
