#include "compiler/readers/definition_set.h"

#include <fmt/core.h>

#include <array>
#include <cstdio>

#include "compiler/syntax/unicode.h"

namespace spyglass {
namespace {

struct LayoutName {
    std::string_view type;
    std::string_view layoutClass;
    Layout layout;
};

constexpr std::array kLayoutNames{
    LayoutName{"normal", "FixedLayout", Layout::Inherited},
    LayoutName{"immediate", "ImmediateLayout", Layout::Inherited},
    LayoutName{"variable", "VariableLayout", Layout::Pointers},
    LayoutName{"weak", "WeakLayout", Layout::Weak},
    LayoutName{"ephemeron", "EphemeronLayout", Layout::Ephemeron},
    LayoutName{"bytes", "ByteLayout", Layout::Bytes},
    LayoutName{"compiledMethod", "CompiledMethodLayout", Layout::Bytes},
    LayoutName{"shorts", "DoubleByteLayout", Layout::Words},
    LayoutName{"words", "WordLayout", Layout::Words},
    LayoutName{"longs", "DoubleWordLayout", Layout::DoubleWords},
};

void warn(const SourceFile& file, SourcePosition position, std::string_view message) {
    const std::string line =
        fmt::format("{}:{}: warning: {}\n", file.path(), position.line, message);
    std::fputs(line.c_str(), stderr);
}

}  // namespace

ClassDefinition& DefinitionSet::named(std::string_view name, SourcePosition firstMention) {
    ClassDefinition*& known = byName_[std::string(name)];
    if (known == nullptr) {
        auto extension = std::make_shared<ClassDefinition>(
            ClassDefinition{.kind = ClassDefinition::Kind::Extension,
                            .name = std::string(name),
                            .file = file_,
                            .position = firstMention});
        known = extension.get();
        ordered_.push_back(std::move(extension));
    }
    return *known;
}

SideDefinition& DefinitionSet::takeSide(TokenStream& tokens) {
    const Token name = tokens.expect(TokenKind::Name, "a class's name");
    ClassDefinition& definition = named(name.text, name.position);
    if (!namesClassSide(tokens.current())) return definition.instanceSide;
    tokens.take();
    return definition.classSide;
}

const ClassDefinition* DefinitionSet::find(std::string_view name) const {
    const auto found = byName_.find(std::string(name));
    return found == byName_.end() ? nullptr : found->second;
}

bool namesClassSide(const Token& token) {
    return token.is("class") || token.is("classSide") || token.is("classTrait");
}

Layout layoutNamed(std::string_view name, const SourceFile& file, SourcePosition position) {
    for (const LayoutName& known : kLayoutNames) {
        if (name != known.type && name != known.layoutClass) continue;
        if (known.type == "shorts") warnOfShortLayout(file, position);
        return known.layout;
    }
    throw CompileError(
        file, position,
        fmt::format("'{}' is not a layout such as normal, variable, bytes, words or weak", name));
}

void warnOfSpecialSlot(std::string_view variable, const SourceFile& file, SourcePosition position) {
    warn(file, position,
         fmt::format("{} is a plain variable, as there are no special slots", variable));
}

void warnOfShortLayout(const SourceFile& file, SourcePosition position) {
    warn(file, position, "the elements have 32 bits, as there is no 16-bit layout");
}

std::vector<std::string> splitNames(std::string_view text) {
    std::vector<std::string> names;
    bool isInName = false;
    for (CodePoint c = firstCodePoint(text); c.size > 0; c = firstCodePoint(text)) {
        if (continuesName(c.value) && !isInName) names.emplace_back();
        isInName = continuesName(c.value);
        if (isInName) names.back() += text.substr(0, c.size);
        text.remove_prefix(c.size);
    }
    return names;
}

void declareClassVariables(ClassDefinition& definition, const std::vector<std::string>& names) {
    definition.classVariables.clear();
    for (const std::string& name : names) {
        definition.classVariables.push_back({.name = name});
    }
}

}  // namespace spyglass
