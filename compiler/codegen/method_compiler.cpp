#include "compiler/codegen/method_compiler.h"

#include <unordered_set>
#include <utility>

#include "compiler/analysis/scopes.h"
#include "compiler/codegen/generator.h"
#include "vm/bytecode/verifier.h"

namespace spyglass {
namespace {

using Ending = Generator::Ending;

std::shared_ptr<MethodDefinition> generate(const SourcePointer& file, MethodSyntax syntax,
                                           Ending ending, YieldHook hook) {
    auto method = std::make_shared<MethodDefinition>();
    method->function = Generator(*file, *syntax.body, hook).generate(ending, syntax.pragmas);
    hook.offer();
    if (const auto fault = verify(method->function)) {
        throw CompileError(*file, fault->position,
                           "the compiler made faulty code for this: " + fault->message);
    }
    method->selector = std::move(syntax.selector);
    method->pragmas = std::move(syntax.pragmas);
    for (const Variable* argument : syntax.body->arguments) {
        method->argumentNames.emplace_back(argument->name);
    }
    method->file = file;
    method->sourceStart = syntax.start;
    method->sourceSize = syntax.end - syntax.start;
    return method;
}

}  // namespace

MethodPointer readMethod(TokenStream& tokens, MethodForm form, std::string protocol) {
    Tree tree(tokens.hook());
    MethodSyntax syntax = Parser(tokens, tree).method(form);
    analyzeScopes(*tokens.file(), tree, syntax);
    const auto method =
        generate(tokens.file(), std::move(syntax), Ending::AnswersSelf, tree.hook());
    method->protocol = std::move(protocol);
    for (const Pragma& pragma : method->pragmas) {
        if (pragma.selector == "category:" && method->protocol.empty()) {
            method->protocol = pragma.arguments[0].text;
        }
    }
    return method;
}

MethodPointer readInitializer(TokenStream& tokens, std::string name) {
    Tree tree(tokens.hook());
    MethodSyntax syntax{.selector = std::move(name),
                        .body = &tree.add(Node::Kind::Block, tokens.current().position),
                        .start = tokens.current().offset};
    syntax.body->children = {&Parser(tokens, tree).expression()};
    syntax.end = tokens.takenEnd();
    analyzeScopes(*tokens.file(), tree, syntax);
    return generate(tokens.file(), std::move(syntax), Ending::AnswersLastValue, tree.hook());
}

void compileStatements(const SourcePointer& file, Tree& tree, std::vector<Node*> statements,
                       SourceUnit& unit) {
    MethodSyntax syntax{.body = &tree.add(Node::Kind::Block, {1, 1}),
                        .end = static_cast<std::uint32_t>(file->text().size())};
    syntax.body->children = std::move(statements);
    for (std::string& name : analyzeScopes(*file, tree, syntax)) {
        unit.variables.push_back(std::move(name));
    }
    std::unordered_set<std::string> seen;
    std::erase_if(unit.variables, [&](const auto& name) { return !seen.insert(name).second; });
    unit.script = generate(file, std::move(syntax), Ending::AnswersLastValue, tree.hook());
}

MethodPointer compileMethod(const SourcePointer& file, YieldHook hook) {
    TokenStream tokens(file, Dialect{}, hook);
    return readMethod(tokens, MethodForm::Bare);
}

MethodPointer compileDoIt(const SourcePointer& file, std::span<const std::string> argumentNames,
                          YieldHook hook) {
    if (argumentNames.size() > kMaxArguments) {
        throw CompileError(*file, {1, 1}, "there are too many arguments");
    }
    Tree tree(hook);
    TokenStream tokens(file, Dialect{}, hook);
    MethodSyntax syntax{.selector = "doIt",
                        .body = &Parser(tokens, tree).doIt(),
                        .end = static_cast<std::uint32_t>(file->text().size())};
    for (const std::string& name : argumentNames) {
        syntax.body->arguments.push_back(&tree.addVariable({name, {1, 1}, true}));
    }
    analyzeScopes(*file, tree, syntax);
    return generate(file, std::move(syntax), Ending::AnswersLastValue, tree.hook());
}

}  // namespace spyglass
