#include "compiler/readers/script_reader.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "compiler/codegen/method_compiler.h"
#include "compiler/syntax/literals.h"
#include "vm/bytecode/layout_names.h"
#include "vm/bytecode/library_contract.h"

namespace spyglass {
namespace {

using enum TokenKind;

SourceRange afterInterpreterLine(std::string_view text) {
    SourceRange range{text};
    if (text.starts_with("#!")) range.take(text.find('\n'));
    return range;
}

class ScriptReader {
public:
    ScriptReader(const SourcePointer& file, YieldHook hook)
        : tokens_(file, afterInterpreterLine(file->text()), {}, hook),
          tree_(hook),
          parser_(tokens_, tree_) {}

    Script read() && {
        bool endsWithDefinition = false;
        while (!tokens_.at(End)) {
            if (tokens_.accept(Period)) continue;
            endsWithDefinition = acceptDefinition();
            if (!endsWithDefinition) readStatement();
        }
        if (endsWithDefinition) {
            statements_.push_back(&parser_.literal({}, statements_.back()->position));
        }
        compileStatements(tokens_.file(), tree_, std::move(statements_), script_.unit);
        return std::move(script_);
    }

private:
    void readStatement() {
        if (!script_.firstStatement) script_.firstStatement = tokens_.current().position;
        if (tokens_.at("|") || tokens_.at("||")) {
            for (const Variable* variable : parser_.temporaries()) {
                script_.unit.variables.emplace_back(variable->name);
            }
            return;
        }
        statements_.push_back(&parser_.statement());
        if (!tokens_.at(End)) tokens_.expect(Period, "a period to end the statement");
    }

    bool acceptDefinition() {
        if (!tokens_.at(Name)) return false;
        const unsigned afterSide = tokens_.peek().is("class") ? 2 : 1;
        const bool isSubclass = tokens_.peek().is("subclass:") && tokens_.peek(2).is(Name) &&
                                tokens_.peek(3).is(OpenBracket);
        const bool isExtension =
            tokens_.peek(afterSide).is("extend") && tokens_.peek(afterSide + 1).is(OpenBracket);
        if (!isSubclass && !isExtension && !atQualifiedMethod(afterSide)) return false;

        const auto definition = std::make_shared<ClassDefinition>();
        definition->file = tokens_.file();
        definition->position = tokens_.current().position;
        if (isSubclass) {
            readSubclass(*definition);
        } else {
            readExtension(*definition);
        }
        Node& literal = parser_.literal(
            {.kind = Constant::Kind::Definition, .definition = definition}, definition->position);
        statements_.push_back(
            &parser_.send(literal, std::string(LibraryName("install")), definition->position));
        script_.unit.definitions.push_back(definition);
        return true;
    }

    /// Tells `Point >> x [` from the expression `bits >> count`.
    [[nodiscard]] bool atQualifiedMethod(unsigned afterSide) const {
        if (!tokens_.peek(afterSide).is(">>")) return false;
        const Token first = tokens_.peek(afterSide + 1);
        const Token second = tokens_.peek(afterSide + 2);
        return first.is(Keyword) || (first.is(Operator) && second.is(Name)) ||
               (first.is(Name) && second.is(OpenBracket));
    }

    void readSubclass(ClassDefinition& definition) {
        if (!tokens_.accept("nil")) definition.superclass = takeName("class");
        tokens_.take();
        definition.name = takeName("class");
        if (const std::string_view comment = tokens_.peek().comment; !comment.empty()) {
            definition.comment = unquote(comment);
        }
        readBody(definition, definition.instanceSide);
    }

    void readExtension(ClassDefinition& definition) {
        definition.kind = ClassDefinition::Kind::Extension;
        definition.name = takeName("class");
        SideDefinition& side =
            tokens_.accept("class") ? definition.classSide : definition.instanceSide;
        if (tokens_.take().is("extend")) {
            readBody(definition, side);
        } else {
            side.methods.push_back(readMethod(tokens_, MethodForm::Bracketed));
        }
    }

    void readBody(ClassDefinition& definition, SideDefinition& side) {
        const TokenStream::Nesting nesting(tokens_);
        const Token opening = tokens_.take();
        while (!tokens_.at(CloseBracket) && !tokens_.at(End)) {
            if (!tokens_.accept(Period)) readMember(definition, side);
        }
        tokens_.close(opening, CloseBracket);
    }

    void readMember(ClassDefinition& definition, SideDefinition& side) {
        const Token next = tokens_.peek();
        const bool isBinaryMethod = next.is(Name) && tokens_.peek(2).is(OpenBracket);
        if ((tokens_.at("|") || tokens_.at("||")) && !isBinaryMethod) {
            readVariables(side);
        } else if (tokens_.at("<") && next.is(Keyword)) {
            readClassPragma(definition);
        } else if (tokens_.at(Name) && next.is(Assign)) {
            readClassVariable(definition);
        } else if (tokens_.at(Name) && (next.is("class") || next.is(">>"))) {
            readQualifiedMember(definition);
        } else {
            side.methods.push_back(readMethod(tokens_, MethodForm::Bracketed));
        }
    }

    void readVariables(SideDefinition& side) {
        std::set<std::string> seen(side.variables.begin(), side.variables.end());
        for (const Variable* variable : parser_.temporaries()) {
            if (!seen.emplace(variable->name).second) {
                tokens_.fail(variable->position,
                             fmt::format("'{}' is declared twice", variable->name));
            }
            side.variables.emplace_back(variable->name);
        }
    }

    void readClassVariable(ClassDefinition& definition) {
        const std::string name = takeName("variable");
        tokens_.take();
        definition.classVariables.push_back({name, readInitializer(tokens_, name)});
        if (!tokens_.at(CloseBracket)) {
            tokens_.expect(Period, "a period after the class variable's value");
        }
    }

    void readQualifiedMember(ClassDefinition& definition) {
        const Token owner = tokens_.take();
        if (!owner.is(definition.name)) {
            tokens_.fail(owner.position, fmt::format("this is the body of {}, but it names {}",
                                                     definition.name, owner.text));
        }
        SideDefinition& side =
            tokens_.accept("class") ? definition.classSide : definition.instanceSide;
        if (tokens_.at(OpenBracket)) {
            readBody(definition, side);
        } else {
            if (!tokens_.acceptPrefix(">>")) tokens_.failExpecting("'>>' and a method, or '['");
            side.methods.push_back(readMethod(tokens_, MethodForm::Bracketed));
        }
    }

    void readClassPragma(ClassDefinition& definition) {
        const SourcePosition position = tokens_.current().position;
        const Pragma pragma = acceptPragma(tokens_).value_or(Pragma{});
        const Constant& argument = pragma.arguments.front();
        if (argument.kind != Constant::Kind::String && argument.kind != Constant::Kind::Symbol) {
            tokens_.fail(position, "a class's pragma takes a string or a symbol");
        }
        if (pragma.selector == "comment:") {
            definition.comment = argument.text;
        } else if (pragma.selector == "category:") {
            definition.package = argument.text;
        } else if (pragma.selector == "global:") {
            definition.global = argument.text;
        } else if (pragma.selector == "shape:") {
            definition.layout = layoutOfShape(argument.text, position);
        } else {
            tokens_.fail(position, "a class's pragma is comment:, category:, shape: or global:");
        }
    }

    [[nodiscard]] Layout layoutOfShape(std::string_view shape, SourcePosition position) const {
        if (const auto layout = layoutNamed(shape)) return *layout;
        tokens_.fail(position,
                     "a shape is #pointer, #weak, #ephemeron, #byte, #word or #doubleWord");
    }

    std::string takeName(std::string_view role) {
        const Token token = tokens_.take();
        if (isReservedName(token.text)) {
            tokens_.fail(token.position,
                         fmt::format("'{}' is reserved, so it cannot name a {}", token.text, role));
        }
        return std::string(token.text);
    }

    TokenStream tokens_;
    Tree tree_;
    Parser parser_;
    std::vector<Node*> statements_;
    Script script_;
};

}  // namespace

Script readScript(const SourcePointer& file, YieldHook hook) {
    return ScriptReader(file, hook).read();
}

SourceUnit compileScript(const SourcePointer& file, YieldHook hook) {
    return readScript(file, hook).unit;
}

}  // namespace spyglass
