#include "compiler/readers/tonel_reader.h"

#include <utility>

#include "compiler/codegen/method_compiler.h"
#include "compiler/readers/class_properties.h"
#include "compiler/readers/definition_set.h"

namespace spyglass {
namespace {

using Kind = ClassDefinition::Kind;

Kind kindOf(const Token& heading) {
    if (heading.is("Class")) return Kind::Class;
    return heading.is("Trait") ? Kind::Trait : Kind::Extension;
}

/// The writer puts each of the comment's quotes on a line of its own.
std::string commentText(std::string_view quoted) {
    std::string text = unquote(quoted);
    if (text.ends_with('\n')) text.pop_back();
    return text.starts_with('\n') ? text.substr(1) : text;
}

/// Maps have quoting rules of their own, so the tokens start afresh after one.
StonValue takeMap(TokenStream& tokens) {
    SourceRange rest{tokens.file()->text().substr(tokens.current().offset),
                     tokens.current().position};
    StonValue map = readStonMap(*tokens.file(), rest);
    tokens = TokenStream(tokens.file(), rest, kPharoDialect, tokens.hook());
    return map;
}

void readTonelMethod(TokenStream& tokens, DefinitionSet& definitions) {
    std::string protocol;
    if (tokens.at(TokenKind::OpenBrace)) {
        const StonValue properties = takeMap(tokens);
        if (const StonValue* category = properties.find("category")) protocol = category->text;
    } else if (!tokens.at(TokenKind::Name)) {
        tokens.failExpecting("a method, such as \"Point >> x [ ^ x ]\"");
    }
    SideDefinition& side = definitions.takeSide(tokens);
    if (!tokens.acceptPrefix(">>")) tokens.failExpecting("'>>' after the class's name");
    side.methods.push_back(readMethod(tokens, MethodForm::Bracketed, std::move(protocol)));
}

}  // namespace

bool isTonel(const SourceFile& file) {
    if (file.text().starts_with("#!")) return false;
    Lexer lexer(file, {file.text()});
    const Token heading = lexer.next();
    return (heading.is("Class") || heading.is("Trait") || heading.is("Extension") ||
            heading.is("Package")) &&
           lexer.next().is(TokenKind::OpenBrace);
}

SourceUnit readTonel(const SourcePointer& file, YieldHook hook) {
    TokenStream tokens(file, kPharoDialect, hook);
    const Token heading = tokens.take();
    const StonValue properties = takeMap(tokens);

    DefinitionSet definitions(file);
    if (!heading.is("Package")) {
        ClassDefinition definition = readClassProperties(file, properties, kindOf(heading));
        definition.comment = commentText(heading.comment);
        definition.position = heading.position;
        ClassDefinition& entry = definitions.named(definition.name, heading.position);
        entry = std::move(definition);
    }
    while (!tokens.at(TokenKind::End)) {
        readTonelMethod(tokens, definitions);
    }
    return {.definitions = definitions.all()};
}

}  // namespace spyglass
