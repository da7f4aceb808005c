#include "vm/jit/graph/printer.h"

#include <fmt/core.h>

namespace spyglass::jit {
namespace {

constexpr std::array kTestNames{
#define SPYGLASS_TEST_TEXT(name) #name,
    SPYGLASS_TESTS(SPYGLASS_TEST_TEXT)
#undef SPYGLASS_TEST_TEXT
};

std::string nameOfType(Type type) {
    if (type == kBoolean) return "Boolean";
    if (type == kFloat) return "Float";
#define SPYGLASS_TYPE_TEXT(name, instantiable) \
    if (type == ClassIndex::name) return #name;
    SPYGLASS_KERNEL_CLASSES(SPYGLASS_TYPE_TEXT)
#undef SPYGLASS_TYPE_TEXT
    return "(a class)";
}

class Printer {
public:
    explicit Printer(const Graph& graph) : numbers_(graph.nodeCount()) {
        std::uint32_t count = 0;
        for (const Block* block : graph.blocks) {
            for (const auto* nodes : {&block->phis, &block->nodes}) {
                for (const Node* each : *nodes) {
                    if (each->hasResult()) numbers_[each->id] = count++;
                }
            }
        }
    }

    [[nodiscard]] std::string lineOf(const Node* node) const {
        std::string line = node->hasResult() ? "  " + nameOf(node) + " = " : "  ";
        line += infoOf(node->op).name;
        if (node->test != Test::None) {
            line += fmt::format(" {}", kTestNames.at(static_cast<std::size_t>(node->test)));
        }
        if (node->test == Test::HasType) line += " " + nameOfType(node->typeTest().wanted());
        node->forEachInput([&](const Node* each) { line += " " + nameOf(each); });
        if (node->is(Op::Parameter) || (node->op >= Op::LoadFixed && node->op <= Op::Store)) {
            line += fmt::format(" [{}]", node->number);
        }
        if (node == node->block->last()) {
            for (const Block* each : node->block->successors()) {
                line += fmt::format(" b{}", each->index);
            }
        }
        return line + "\n";
    }

private:
    [[nodiscard]] std::string nameOf(const Node* node) const {
        if (!node->isConstant()) return fmt::format("v{}", numbers_[node->id]);
        if (node->isRaw) return fmt::format("{:#}", std::bit_cast<double>(node->number));
        const Value value = node->value();
        if (value.isInteger()) return fmt::format("{}", value.asInteger());
        if (value.isBoolean()) return value.isTrue() ? "true" : "false";
        return value.isNil() ? "nil" : "(constant)";
    }

    std::vector<std::uint32_t> numbers_;
};

}  // namespace

std::string textOf(const Graph& graph) {
    const Printer printer(graph);
    std::string text;
    for (const Block* block : graph.blocks) {
        text += fmt::format("b{}:{}{}\n", block->index, block->isHeader() ? " loop" : "",
                            block->isCold ? " cold" : "");
        for (const auto* nodes : {&block->phis, &block->nodes}) {
            for (const Node* each : *nodes) {
                if (!each->is(Op::Known)) text += printer.lineOf(each);
            }
        }
    }
    return text;
}

}  // namespace spyglass::jit
