#include "vm/bytecode/disassembler.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "vm/bytecode/effects.h"

namespace spyglass {
namespace {

constexpr std::size_t kLongestLine = 100;

std::string stringLiteral(std::string_view text) {
    std::string result = "'";
    for (const char c : text) {
        if (c == '\n' || c == '\r') {
            result += c == '\n' ? "\\n" : "\\r";
        } else {
            result.append(c == '\'' ? 2 : 1, c);
        }
    }
    return result + "'";
}

std::string joined(const auto& items, std::string_view separator, auto spell) {
    std::string result;
    for (bool isFirst = true; const auto& item : items) {
        result.append(std::exchange(isFirst, false) ? "" : separator).append(spell(item));
    }
    return result;
}

std::string describeLargeInteger(const Constant& constant) {
    std::string digits;
    for (std::size_t i = constant.text.size(); i-- > 0;) {
        digits += fmt::format("{:02X}", static_cast<unsigned char>(constant.text[i]));
    }
    return (constant.integer < 0 ? "-16r" : "16r") + digits.substr(digits.starts_with('0') ? 1 : 0);
}

std::string describeFloat(double value) {
    const std::string text = fmt::format("{}", value);
    return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

std::string describeCharacter(std::int64_t codePoint) {
    if (codePoint > ' ' && codePoint <= '~') return {'$', static_cast<char>(codePoint)};
    return fmt::format("(Character value: {})", codePoint);
}

std::string describeSymbol(const std::string& text) {
    const bool isPlain = !text.empty() && text.find_first_of(" \t\r\n'\".;()") == std::string::npos;
    return "#" + (isPlain ? text : stringLiteral(text));
}

std::string registerName(unsigned r) {
    return r == kSelfRegister ? "self" : fmt::format("r{}", r);
}

std::vector<std::string> sendOperands(const Function& function, const Instruction& send) {
    std::vector<std::string> parts{registerName(send.a)};
    forEachRead(function, send, [&](unsigned r) { parts.push_back(registerName(r)); });
    parts.insert(parts.begin() + 2, "#" + function.names[static_cast<std::size_t>(send.x)]);
    parts.push_back("window " + registerName(send.b));
    return parts;
}

std::vector<std::string> describeOperands(const Function& function, std::size_t here) {
    const Instruction& instruction = function.instructions[here];
    const auto x = static_cast<std::size_t>(instruction.x);
    const std::string a = registerName(instruction.a);
    const std::string b = registerName(instruction.b);
    const std::string target = fmt::format("to {}", targetOf(instruction, here));
    switch (operandsOf(instruction)) {
        case Operands::None: return {};
        case Operands::Result:
            if (instruction.op == Opcode::IsTracing) return {a, instruction.n != 0 ? "on" : "off"};
            return {a};
        case Operands::Return: return {a};
        case Operands::ResultRange: return {a, std::to_string(instruction.c)};
        case Operands::Unary:
        case Operands::StoreBox: return {a, b};
        case Operands::Binary: return {a, b, registerName(instruction.c)};
        case Operands::BinaryK: return {a, b, describe(function.constants[x])};
        case Operands::Constant: return {a, describe(function.constants[x])};
        case Operands::LoadName: return {a, function.names[x]};
        case Operands::StoreName: return {function.names[x], b};
        case Operands::NewArray: return {a, std::to_string(x)};
        case Operands::StoreElement: return {a, std::to_string(x), b};
        case Operands::Closure: return {a, fmt::format("block {}", x + 1)};
        case Operands::Jump: return {target};
        case Operands::Branch: return {a, target};
        case Operands::Step:
            return {a, b, fmt::format("by {}", static_cast<std::int16_t>(instruction.c)), target};
        case Operands::Send:
        case Operands::SendInPlace: return sendOperands(function, instruction);
        case Operands::Primitive: return {a, stringLiteral(function.names[x])};
        case Operands::ReturnConstant: return {describe(function.constants[x])};
    }
    return {};
}

class Listing {
public:
    void addMethod(const std::string& title, const MethodDefinition& method) {
        if (method.file.get() != file_) splitLines(*method.file);
        text_ += fmt::format("{}{} ({}:{}), frame of {}\n", text_.empty() ? "" : "\n", title,
                             method.file->path(), method.function.position.line,
                             method.function.registerCount);
        addFunction(method.function, "");
    }

    void addFunction(const Function& function, const std::string& path) {
        std::uint32_t shownLine = 0;
        for (std::size_t here = 0; here < function.instructions.size(); ++here) {
            const std::uint32_t line = function.positions[here].line;
            if (std::exchange(shownLine, line) != line) addSourceLine(line);
            const std::string operands = joined(describeOperands(function, here), ", ",
                                                [](const std::string& part) { return part; });
            const std::string_view name = infoOf(function.instructions[here].op).name;
            text_ +=
                fmt::format("{:>10}  {:<{}}{}\n", here, name, operands.empty() ? 0 : 18, operands);
        }
        for (std::size_t number = 1; const Function& block : function.blocks) {
            const std::string name = path + std::to_string(number++);
            text_ += fmt::format("  block {}{}{}{}\n", name, block.needsSelf ? ", needs self" : "",
                                 block.captures.empty() ? "" : ", captures ",
                                 joined(block.captures, " ", registerName));
            addFunction(block, name + ".");
        }
    }

    std::string text() && { return std::move(text_); }

private:
    void splitLines(const SourceFile& file) {
        file_ = &file;
        lines_.clear();
        for (std::string_view rest = file.text(); !rest.empty();) {
            lines_.push_back(rest.substr(0, rest.find('\n')));
            rest.remove_prefix(std::min(lines_.back().size() + 1, rest.size()));
        }
    }

    void addSourceLine(std::uint32_t number) {
        if (number == 0 || number > lines_.size()) return;
        std::string_view line = lines_[number - 1];
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        // Cut before a space, which is never the middle of a character.
        const std::size_t cut = line.find(' ', kLongestLine);
        text_ += fmt::format("{:>5} | {}{}\n", number, line.substr(0, cut),
                             cut == std::string_view::npos ? "" : " ...");
    }

    std::string text_;
    const SourceFile* file_ = nullptr;
    std::vector<std::string_view> lines_;
};

}  // namespace

std::string describe(const Constant& constant) {
    using enum Constant::Kind;
    const auto spell = [](const Constant& element) { return describe(element); };
    const auto spellByte = [](char c) { return std::to_string(static_cast<unsigned char>(c)); };
    switch (constant.kind) {
        case Nil: return "nil";
        case True: return "true";
        case False: return "false";
        case SmallInteger: return std::to_string(constant.integer);
        case LargeInteger: return describeLargeInteger(constant);
        case Fraction: return fmt::format("({})", joined(constant.elements, "/", spell));
        case ScaledDecimal:
            return fmt::format("({})s{}", joined(constant.elements, "/", spell), constant.integer);
        case Float: return describeFloat(constant.real);
        case Character: return describeCharacter(constant.integer);
        case String: return stringLiteral(constant.text);
        case Symbol: return describeSymbol(constant.text);
        case ByteArray: return fmt::format("#[{}]", joined(constant.text, " ", spellByte));
        case Array: return fmt::format("#({})", joined(constant.elements, " ", spell));
        case Definition: return fmt::format("<definition of {}>", constant.definition->name);
    }
    return {};
}

std::string disassemble(const Function& function) {
    Listing listing;
    listing.addFunction(function, "");
    return std::move(listing).text();
}

std::string disassemble(const MethodDefinition& method) {
    Listing listing;
    listing.addMethod(method.selector.empty() ? "script" : method.selector, method);
    return std::move(listing).text();
}

std::string disassemble(const SourceUnit& unit) {
    Listing listing;
    for (const ClassPointer& definition : unit.definitions) {
        const std::string& name = definition->name;
        for (const ClassVariableDefinition& variable : definition->classVariables) {
            if (variable.initializer == nullptr) continue;
            listing.addMethod(fmt::format("{} in {}", variable.name, name), *variable.initializer);
        }
        for (const MethodPointer& method : definition->classSide.methods) {
            listing.addMethod(fmt::format("{} class>>{}", name, method->selector), *method);
        }
        for (const MethodPointer& method : definition->instanceSide.methods) {
            listing.addMethod(fmt::format("{}>>{}", name, method->selector), *method);
        }
    }
    if (unit.script != nullptr) listing.addMethod("script", *unit.script);
    return std::move(listing).text();
}

}  // namespace spyglass
