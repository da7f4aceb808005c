#include "compiler/readers/class_properties.h"

#include <fmt/core.h>

#include <initializer_list>
#include <utility>

#include "compiler/readers/definition_set.h"
#include "compiler/readers/trait_composition.h"

namespace spyglass {
namespace {

/// The spellings of one property, the preferred one first.
using Keys = std::initializer_list<std::string_view>;

class Properties {
public:
    Properties(const SourceFile& file, const StonValue& map) : file_(file), map_(map) {}

    [[nodiscard]] std::string text(Keys keys) const {
        const StonValue* value = find(keys);
        return value == nullptr ? "" : textOf(*value);
    }

    [[nodiscard]] std::string requiredName(Keys keys) const {
        const StonValue* value = find(keys);
        if (value == nullptr) fail(map_, fmt::format("this definition has no {}", *keys.begin()));
        if (splitNames(textOf(*value)) != std::vector{value->text}) {
            fail(*value, fmt::format("'{}' cannot be the name of a class", value->text));
        }
        return value->text;
    }

    /// A special slot, such as `#size => ObservableSlot`, gives a plain variable of its name.
    [[nodiscard]] std::vector<std::string> names(std::string_view key) const {
        const StonValue* list = map_.find(key);
        if (list == nullptr) return {};
        if (list->kind == StonValue::Kind::Text) return splitNames(list->text);
        std::vector<std::string> result;
        for (const StonValue& element : list->elements) {
            const std::string& slot = textOf(element);
            const auto words = splitNames(std::string_view(slot).substr(slot.find('#') + 1));
            if (words.empty()) fail(element, "expected the name of a variable");
            if (words.size() > 1) {
                warnOfSpecialSlot(words.front(), file_, element.position);
            }
            result.push_back(words.front());
        }
        return result;
    }

    [[nodiscard]] Layout layout() const {
        const StonValue* type = map_.find("type");
        if (type == nullptr || textOf(*type).empty()) return Layout::Inherited;
        return layoutNamed(type->text, file_, type->position);
    }

    [[nodiscard]] std::vector<TraitUse> traits(Keys keys) const {
        const StonValue* value = find(keys);
        if (value == nullptr || textOf(*value).empty()) return {};
        try {
            TokenStream tokens(decodeSource(file_.path(), value->text));
            std::vector<TraitUse> uses = readTraitComposition(tokens);
            tokens.expect(TokenKind::End, "the end of the trait composition");
            return uses;
        } catch (const CompileError& error) {
            // The error's position is in the string, which escapes make differ from the file.
            fail(*value, error.message());
        }
    }

private:
    [[nodiscard]] const StonValue* find(Keys keys) const {
        for (const std::string_view key : keys) {
            if (const StonValue* value = map_.find(key)) return value;
        }
        return nullptr;
    }

    [[nodiscard]] const std::string& textOf(const StonValue& value) const {
        if (value.kind != StonValue::Kind::Text) fail(value, "expected a string or a symbol");
        return value.text;
    }

    [[noreturn]] void fail(const StonValue& value, std::string_view message) const {
        throw CompileError(file_, value.position, message);
    }

    const SourceFile& file_;
    const StonValue& map_;
};

}  // namespace

ClassDefinition readClassProperties(const SourcePointer& file, const StonValue& properties,
                                    ClassDefinition::Kind kind) {
    const Properties read(*file, properties);
    ClassDefinition definition{.kind = kind,
                               .name = read.requiredName({"name"}),
                               .package = read.text({"package", "category"}),
                               .file = file,
                               .position = properties.position};
    if (kind == ClassDefinition::Kind::Extension) return definition;

    if (kind == ClassDefinition::Kind::Class) {
        std::string superclass = read.requiredName({"superclass", "super"});
        if (superclass != "nil") definition.superclass = std::move(superclass);
    }
    definition.layout = read.layout();
    definition.pools = read.names("pools");
    declareClassVariables(definition, read.names("classVars"));
    definition.instanceSide = {.variables = read.names("instVars"),
                               .traits = read.traits({"traits", "traitComposition"})};
    definition.classSide = {.variables = read.names("classInstVars"),
                            .traits = read.traits({"classTraits", "classTraitComposition"})};
    return definition;
}

}  // namespace spyglass
