// What a CompiledMethod can tell of its definition.
#include <array>
#include <set>

#include "compiler/syntax/lexer.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/reflection/mirrors.h"
#include "runtime/primitives/worker.h"
#include "vm/code/literals.h"

namespace spyglass {
namespace {

std::string_view textOf(const MethodPointer& method) {
    return method->file->text().substr(method->sourceStart, method->sourceSize);
}

/// Ends with the End token, which carries any last comment. The text has compiled, but perhaps in
/// an old dialect, so a token that is no longer valid ends the list early.
std::vector<Token> tokensOf(const MethodPointer& method) {
    std::vector<Token> tokens;
    Lexer lexer(*method->file, {.text = textOf(method)});
    try {
        while (!tokens.emplace_back(lexer.next()).is(TokenKind::End)) {
        }
    } catch (const CompileError&) {
        tokens.emplace_back();
    }
    return tokens;
}

/// Whether the bracket at `open` is closed by the very last token.
bool enclosesTheRest(std::span<const Token> tokens, std::size_t open) {
    if (open >= tokens.size() || !tokens[open].is(TokenKind::OpenBracket)) return false;
    int depth = 0;
    for (std::size_t at = open; at < tokens.size(); ++at) {
        if (tokens[at].opensBracket()) ++depth;
        if (tokens[at].closesBracket() && --depth == 0) return at + 2 == tokens.size();
    }
    return false;
}

std::string_view withoutTrailingSpace(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::string sourceOf(const MethodPointer& self) {
    const std::string_view text = textOf(self);
    const std::vector<Token> tokens = tokensOf(self);
    const std::size_t patternSize = std::max<std::size_t>(1, 2 * self->argumentNames.size());
    if (text.size() == self->file->text().size() || !enclosesTheRest(tokens, patternSize)) {
        return std::string(text);
    }
    const auto open = static_cast<std::size_t>(tokens[patternSize].text.data() - text.data());
    std::string source(withoutTrailingSpace(text.substr(0, open)));
    const std::string_view body =
        withoutTrailingSpace(text.substr(open + 1, text.size() - open - 2));
    if (body.find_first_of(" \t\n") != 0 && !body.empty()) source += ' ';
    return source.append(body);
}

Conclusion sourceCode(const MethodPointer& self) {
    return [source = sourceOf(self)](Vm& vm) { return makeString(vm.heap, source).value(); };
}

Conclusion comments(const MethodPointer& self) {
    std::vector<std::string> found;
    for (const Token& token : tokensOf(self)) {
        if (!token.comment.empty()) found.push_back(unquote(token.comment));
    }
    return [found = std::move(found)](Vm& vm) {
        const auto convert = [&](const std::string& text) {
            return makeString(vm.heap, text).value();
        };
        return arrayOf(vm.heap, found, convert).value();
    };
}

void collectMessages(const Function& function, std::set<std::string_view>& selectors) {
    for (const Instruction& instruction : function.instructions) {
        const OpcodeInfo& info = infoOf(instruction.op);
        if (info.operands == Operands::Send || info.operands == Operands::SendInPlace) {
            selectors.insert(function.names[static_cast<std::size_t>(instruction.x)]);
        } else if (!info.selector.empty()) {
            selectors.insert(info.selector);
        }
    }
    for (const Function& block : function.blocks) {
        collectMessages(block, selectors);
    }
}

Conclusion messages(const MethodPointer& self) {
    std::set<std::string_view> selectors;
    collectMessages(self->function, selectors);
    return [names = std::vector<std::string>(selectors.begin(), selectors.end())](Vm& vm) {
        return symbolsOf(vm, names).value();
    };
}

/// For a question that goes through the whole of a method.
template <Conclusion (*kStudy)(const MethodPointer&)>
Value study(Vm& vm, MethodMirror self) {
    if (self->sourceSize <= kLongSourceBytes) return kStudy(self.definition())(vm);
    return answerFromWorker(
        vm, WorkKind::Computes, "source",
        [method = self.definition()](const std::stop_token& /*stop*/) { return kStudy(method); });
}

Array pragmas(Vm& vm, MethodMirror self) {
    return arrayOf(vm.heap, self->pragmas, [&](const Pragma& pragma) {
        std::vector parts{vm.symbols.intern(pragma.selector)};
        for (const Constant& argument : pragma.arguments) {
            parts.push_back(makeLiteral(vm.heap, vm.symbols, argument));
        }
        return makeArray(vm.heap, parts).value();
    });
}

Array argumentNames(Vm& vm, MethodMirror self) {
    return symbolsOf(vm, self->argumentNames);
}

Value protocol(Vm& vm, MethodMirror self) {
    return vm.symbols.intern(self->protocol.empty() ? "as yet unclassified" : self->protocol);
}

std::string fileName(MethodMirror self) {
    return self->file->path();
}

std::int64_t lineNumber(MethodMirror self) {
    return self->function.position.line;
}

bool hasDefinitionOf(MethodMirror self, MethodMirror other) {
    return self.definition() == other.definition();
}

}  // namespace

PrimitiveRows methodPrimitives() {
    static constexpr std::array kRows{
        primitive<study<sourceCode>>("methodSourceCode"),
        primitive<study<comments>>("methodComments"),
        primitive<study<messages>>("methodMessages"),
        primitive<pragmas>("methodPragmas"),
        primitive<argumentNames>("methodArgumentNames"),
        primitive<protocol>("methodProtocol"),
        primitive<fileName>("methodFileName"),
        primitive<lineNumber>("methodLineNumber"),
        primitive<hasDefinitionOf>("methodHasDefinitionOf"),
    };
    return kRows;
}

}  // namespace spyglass
