#include "compiler/readers/chunk_definitions.h"

#include <fmt/core.h>

#include <array>
#include <optional>
#include <utility>

#include "compiler/readers/trait_composition.h"
#include "compiler/syntax/literals.h"
#include "compiler/syntax/parser.h"

namespace spyglass {
namespace {

using enum TokenKind;
using Kind = ClassDefinition::Kind;

/// What may follow a superclass, with the layout that it gives the new class.
constexpr std::array<std::pair<std::string_view, Layout>, 10> kSubclassMessages{{
    {"<<", Layout::Inherited},
    {"subclass:", Layout::Inherited},
    {"immediateSubclass:", Layout::Inherited},
    {"variableSubclass:", Layout::Pointers},
    {"weakSubclass:", Layout::Weak},
    {"ephemeronSubclass:", Layout::Ephemeron},
    {"variableByteSubclass:", Layout::Bytes},
    {"variableDoubleByteSubclass:", Layout::Words},
    {"variableWordSubclass:", Layout::Words},
    {"variableDoubleWordSubclass:", Layout::DoubleWords},
}};

std::optional<Layout> layoutAfter(const Token& message) {
    for (const auto& [selector, layout] : kSubclassMessages) {
        if (message.is(selector)) return layout;
    }
    return std::nullopt;
}

class DefinitionReader {
public:
    DefinitionReader(TokenStream& tokens, DefinitionSet& definitions)
        : tokens_(tokens), definitions_(definitions) {}

    bool accept() {
        if (!tokens_.at(Name)) return false;
        if (atClass()) {
            readClass();
        } else if (const auto distance = distanceToClassSide()) {
            readClassSide(*distance);
        } else if (atComment()) {
            ClassDefinition& definition = takeClass();
            tokens_.take();
            definition.comment = unquote(tokens_.take().text);
        } else {
            return false;
        }
        return true;
    }

private:
    [[nodiscard]] bool atClass() const {
        const Token message = tokens_.peek();
        const bool isTrait = tokens_.at("Trait") && message.is("named:");
        // `Transcript << #done` only writes, where a fluid definition goes on with keywords.
        return (isTrait || layoutAfter(message)) && tokens_.peek(2).is(Symbol) &&
               (!message.is("<<") || tokens_.peek(3).is(Keyword));
    }

    /// How far off `Point class` is, in `Point class slots: ...` or `Object class << Point class`.
    [[nodiscard]] std::optional<unsigned> distanceToClassSide() const {
        const unsigned message = namesClassSide(tokens_.peek()) ? 2 : 1;
        const Token token = tokens_.peek(message);
        if (token.is("<<") && (message == 2 || tokens_.at("Trait")) &&
            namesClassSide(tokens_.peek(message + 2))) {
            return message + 1;
        }
        const bool isClassic =
            token.is("instanceVariableNames:") || token.is("uses:") || token.is("slots:");
        if (message == 2 && isClassic) return 0;
        return std::nullopt;
    }

    [[nodiscard]] bool atComment() const {
        return tokens_.peek().is("comment:") && tokens_.peek(2).is(String) &&
               tokens_.peek(3).is(End) && definitions_.find(tokens_.current().text) != nullptr;
    }

    void readClass() {
        const Token receiver = tokens_.take();
        const Token message = tokens_.take();
        const SourcePosition position = tokens_.current().position;
        const std::string name = takeText();
        if (splitNames(name) != std::vector{name}) {
            tokens_.fail(position, fmt::format("'{}' cannot be the name of a class", name));
        }
        const bool isTrait = receiver.is("Trait") && !message.is("subclass:");

        ClassDefinition& definition = definitions_.named(name, receiver.position);
        definition.kind = isTrait ? Kind::Trait : Kind::Class;
        definition.superclass = isTrait || receiver.is("nil") ? "" : receiver.text;
        definition.layout = layoutAfter(message).value_or(Layout::Inherited);
        definition.position = receiver.position;
        if (message.is("variableDoubleByteSubclass:")) {
            warnOfShortLayout(*tokens_.file(), message.position);
        }
        readAttributes(definition, definition.instanceSide);
    }

    void readClassSide(unsigned distance) {
        for (unsigned i = 0; i < distance; ++i) {
            tokens_.take();
        }
        ClassDefinition& definition = takeClass();
        tokens_.take();
        readAttributes(definition, definition.classSide);
    }

    void readAttributes(ClassDefinition& definition, SideDefinition& side) {
        while (tokens_.at(Keyword)) {
            const Token key = tokens_.take();
            if (key.is("instanceVariableNames:") || key.is("slots:")) {
                side.variables = takeNames();
            } else if (key.is("classInstanceVariableNames:")) {
                definition.classSide.variables = takeNames();
            } else if (key.is("classVariableNames:") || key.is("classVariables:") ||
                       key.is("sharedVariables:")) {
                declareClassVariables(definition, takeNames());
            } else if (key.is("poolDictionaries:") || key.is("sharedPools:")) {
                definition.pools = takeNames();
            } else if (key.is("uses:") || key.is("traits:")) {
                side.traits = readTraitComposition(tokens_);
            } else if (key.is("category:") || key.is("package:")) {
                definition.package = takeText();
            } else if (key.is("layout:")) {
                const Token name = tokens_.expect(Name, "the name of a layout");
                definition.layout = layoutNamed(name.text, *tokens_.file(), name.position);
            } else if (key.is("tag:")) {
                takeText();
            } else {
                tokens_.fail(key.position,
                             fmt::format("'{}' is no part of a class definition", key.text));
            }
            tokens_.accept(Semicolon);
        }
        if (!tokens_.at(End)) tokens_.expect(Period, "the end of the class definition");
    }

    ClassDefinition& takeClass() {
        const Token name = tokens_.expect(Name, "a class's name");
        return definitions_.named(name.text, name.position);
    }

    std::string takeText() {
        if (!tokens_.at(String) && !tokens_.at(Symbol))
            tokens_.failExpecting("a string or a symbol");
        return takeArrayElement(tokens_).text;
    }

    /// `'a b'`, `#(a b)` or `{#a. #b => ObservableSlot}`.
    std::vector<std::string> takeNames() {
        if (!tokens_.at(OpenBrace) && !tokens_.at(OpenArray)) return splitNames(takeText());
        Tree tree;
        const Node& list = Parser(tokens_, tree).primary();
        std::vector<std::string> names;
        const auto add = [&](const std::string& name, SourcePosition position) {
            if (splitNames(name) != std::vector{name}) tokens_.fail(position, "expected a name");
            names.push_back(name);
        };
        for (const Constant& element : list.constant.elements) {
            add(element.text, list.position);
        }
        for (const Node* element : list.children) {
            const bool isSpecial = element->is(Node::Kind::Send);
            while (element->is(Node::Kind::Send)) {
                element = element->operand;
            }
            add(element->is(Node::Kind::Name) ? element->name : element->constant.text,
                element->position);
            if (isSpecial) warnOfSpecialSlot(names.back(), *tokens_.file(), element->position);
        }
        return names;
    }

    TokenStream& tokens_;
    DefinitionSet& definitions_;
};

}  // namespace

bool acceptClassDefinition(TokenStream& tokens, DefinitionSet& definitions) {
    return DefinitionReader(tokens, definitions).accept();
}

}  // namespace spyglass
