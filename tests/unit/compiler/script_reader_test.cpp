#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

using testing::ElementsAre;

TEST(ScriptReader, ReadsEveryPartOfAClass) {
    const SourceUnit unit = compileScript(sourceOf(R"(
        Object subclass: Account [
            "Holds ""money""." "Not this one."
            <shape: #weak> <category: 'Bank'> <global: #Vault>
            | balance |
            Rate := 1 + 1.
            Account class [ | count | count [ ^count ] ]
            Account class >> with: n [ ^self new ]
            | other [ <category: 'combining'> ^other ]
            < other [ ^true ]
            class [ ^Account ]
        ])"));
    const ClassDefinition& account = *unit.definitions.at(0);
    EXPECT_EQ(account.name, "Account");
    EXPECT_EQ(account.superclass, "Object");
    EXPECT_EQ(account.comment, "Holds \"money\".");
    EXPECT_EQ(account.layout, Layout::Weak);
    EXPECT_EQ(account.package, "Bank");
    EXPECT_EQ(account.global, "Vault");
    EXPECT_EQ(sourceTextOf(*account.classVariables.at(0).initializer), "1 + 1");
    EXPECT_THAT(account.instanceSide.variables, ElementsAre("balance"));
    EXPECT_THAT(account.classSide.variables, ElementsAre("count"));
    EXPECT_THAT(selectorsOf(account.instanceSide), ElementsAre("|", "<", "class"));
    EXPECT_THAT(selectorsOf(account.classSide), ElementsAre("count", "with:"));
    EXPECT_EQ(account.instanceSide.methods[0]->protocol, "combining");
    EXPECT_EQ(sourceTextOf(*account.classSide.methods[1]), "with: n [ ^self new ]");
}

TEST(ScriptReader, ReadsEachFormOfExtension) {
    const SourceUnit unit = compileScript(sourceOf(R"(
        A extend [ a [ ] ]  A class extend [ | v | b [ ] ]  A >> + x [ ]  A class >> c: x [ ]
        A >> shift)"));
    ASSERT_EQ(unit.definitions.size(), 4);
    EXPECT_EQ(unit.definitions[0]->kind, ClassDefinition::Kind::Extension);
    EXPECT_THAT(selectorsOf(unit.definitions[0]->instanceSide), ElementsAre("a"));
    EXPECT_THAT(unit.definitions[1]->classSide.variables, ElementsAre("v"));
    EXPECT_THAT(selectorsOf(unit.definitions[2]->instanceSide), ElementsAre("+"));
    EXPECT_THAT(selectorsOf(unit.definitions[3]->classSide), ElementsAre("c:"));
}

TEST(ScriptReader, InstallsEachDefinitionWhereItStands) {
    const SourceUnit unit = compileScript(sourceOf("x := 1. nil subclass: A [ ]"));
    EXPECT_EQ(unit.definitions.at(0)->superclass, "");
    EXPECT_EQ(squeezed(disassemble(unit.script->function)), squeezed(R"(
        0 LoadConstant    r1, 1
        1 StoreName       x, r1
        2 LoadConstant    r1, <definition of A>
        3 Send0           r1, r1, #install, window r4
        4 ReturnConstant  nil)"));
}

TEST(ScriptReader, ListsTheVariablesThatItDeclaresOrAssigns) {
    const SourceUnit unit = compileScript(
        sourceOf("| a b | c := [| t | t := d := e]. | a | A extend [ m [ f := 1 ] ] c := 2"));
    EXPECT_THAT(unit.variables, testing::UnorderedElementsAre("a", "b", "c", "d"));
}

TEST(ScriptReader, KeepsEveryPragma) {
    const MethodPointer method =
        compileMethod(sourceOf("at: i put: x <a><b: 1 c: #(2)> | t | <primitive: 'p'> ^t"));
    EXPECT_THAT(method->argumentNames, ElementsAre("i", "x"));
    ASSERT_EQ(method->pragmas.size(), 3);
    EXPECT_EQ(method->pragmas[1].selector, "b:c:");
    EXPECT_EQ(describe(method->pragmas[1].arguments.at(1)), "#(2)");
}

}  // namespace
}  // namespace spyglass::test
