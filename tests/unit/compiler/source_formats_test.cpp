#include "compiler/readers/source_path.h"
#include "tests/support/files.h"
#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Kind = ClassDefinition::Kind;

SourceUnit unitOf(std::string_view text) {
    return readSource(sourceOf(text)).units.at(0);
}

ClassDefinition classOf(std::string_view text) {
    return *unitOf(text).definitions.at(0);
}

std::string errorIn(std::string_view text) {
    return errorFrom([&] { unitOf(text); });
}

std::string spelled(const std::vector<TraitUse>& uses) {
    std::string text;
    for (const TraitUse& use : uses) {
        text.append(text.empty() ? "" : ", ").append(use.trait);
        for (const std::string& selector : use.exclusions) {
            text.append(" -").append(selector);
        }
        for (const auto& [alias, original] : use.aliases) {
            text.append(" ").append(alias).append("=").append(original);
        }
    }
    return text;
}

std::string composition(const std::string& text) {
    return spelled(classOf("Trait { #name : #T, #traits : '" + text + "' }").instanceSide.traits);
}

TEST(Tonel, ReadsAClass) {
    const ClassDefinition shelf = classOf(R"("
A ""shelf"".
"
Class {
    #name : 'Shelf', #superclass : #Object, #type : #variable,
    #traits : 'TSized', #classTraits : 'TSized classTrait',
    #instVars : [ 'books', '#width => ObservableSlot default: 3', #depth ],
    #classVars : [ 'Count' ], #classInstVars : [ 'default' ], #pools : [ 'Sizes' ],
    #category : #'Library-Core', #package : 'Library'
}

{ #category : 'Ann\'s \u00e9' }
Shelf class >> empty [ ^ self new ]

{ #category : #accessing }
Shelf >> marks [ "]" ^ { $]. $'. ']'. #(]) } ]

Shelf>>>> other [ ^ 'a
b' ]
)");
    EXPECT_EQ(shelf.name, "Shelf");
    EXPECT_EQ(shelf.superclass, "Object");
    EXPECT_EQ(shelf.comment, "A \"shelf\".");
    EXPECT_EQ(shelf.layout, Layout::Pointers);
    EXPECT_EQ(shelf.package, "Library");
    EXPECT_EQ(spelled(shelf.classSide.traits), "TSized");
    EXPECT_THAT(shelf.instanceSide.variables, ElementsAre("books", "width", "depth"));
    EXPECT_THAT(shelf.classSide.variables, ElementsAre("default"));
    EXPECT_THAT(shelf.pools, ElementsAre("Sizes"));
    EXPECT_EQ(shelf.classVariables.at(0).name, "Count");
    EXPECT_EQ(shelf.classSide.methods.at(0)->protocol, "Ann's é");
    ASSERT_THAT(selectorsOf(shelf.instanceSide), ElementsAre("marks", ">>"));
    EXPECT_EQ(shelf.instanceSide.methods[1]->function.constants.at(0).text, "a\rb");
}

TEST(Tonel, ReadsTraitsExtensionsAndPackages) {
    const ClassDefinition trait = classOf("Trait { #name : #T }\nT classSide >> a [ ]");
    EXPECT_EQ(trait.kind, Kind::Trait);
    EXPECT_THAT(selectorsOf(trait.classSide), ElementsAre("a"));
    EXPECT_EQ(classOf("Extension { #name : #String }").kind, Kind::Extension);
    EXPECT_EQ(classOf("Class { #name : #Root, #superclass : #nil }").superclass, "");
    EXPECT_TRUE(unitOf("Package { #name : #'A-B' }").definitions.empty());
}

TEST(Tonel, ToleratesANameDeclaredTwice) {
    EXPECT_EQ(errorIn("Trait { #name : #T } T >> m: a [ | a b b | a := [:_ :_ | _] ]"), "no error");
}

TEST(Tonel, ReadsTraitCompositions) {
    EXPECT_EQ(composition("{}"), "");
    EXPECT_EQ(composition("A + B - {#x. #+} @ {#y:->#z:}"), "A, B -x -+ y:=z:");
    EXPECT_EQ(composition("(A + (B @ {#y->#x})) - #(x at:put:)"),
              "A -x -at:put:, B -x -at:put: y=x");
    EXPECT_EQ(composition("(A + B withPrecedenceOf: B)"), "B, A");
}

TEST(Tonel, ErrorsNameTheirPlace) {
    EXPECT_EQ(errorIn("Class {\n #name : #A\n #superclass : #B }"), "3:2: expected ',' or '}'");
    EXPECT_EQ(errorIn("Class { #name : #A }"), "1:7: this definition has no superclass");
    EXPECT_EQ(errorIn("Trait { #name : 'a b' }"), "1:17: 'a b' cannot be the name of a class");
    EXPECT_EQ(errorIn("Trait { #name : [] }"), "1:17: expected a string or a symbol");
    EXPECT_EQ(errorIn("Trait { #name : 'T }"), "1:17: this string has no closing '");
    EXPECT_EQ(errorIn("Trait { #name : #T,\n#traits : 'A * B' }"),
              "2:11: expected '+', '-' or '@' in a trait composition, but found '*'");
    EXPECT_EQ(errorIn("Trait { #name : #T }\n\nT >> a [\n  ^ 1 + ]"),
              "4:9: expected an expression, but found ']'");
    EXPECT_THAT(errorIn("Trait { #name : #T, #type : #odd }"), HasSubstr("1:29: 'odd' is not a"));
    EXPECT_THAT(errorIn("Trait { #a : " + std::string(100'000, '[')), HasSubstr("nested more"));
}

TEST(Chunks, ReadAFileOut) {
    const SourceUnit unit = unitOf(R"('From somewhere on 1 May 1999'!
Object variableByteSubclass: #Bell
    uses: TLoud - {#hush}
    instanceVariableNames: 'pitch  volume '
    classVariableNames: 'Rings'
    poolDictionaries: 'Notes'
    category: 'Tower'!
!Bell commentStamp: 'x 1/1/1999' prior: 0!
It's loud!!!
]style[(10)f1!

!Bell methodsFor: 'ringing' stamp: 'x'!
ring
    | sound_1 | sound_1 _ 'dong!!'. ^sound_1!
mark ^$!!! !

!Bell reorganize!
('ringing' ring mark)
!
"-- -- --"!
Bell class
    instanceVariableNames: 'tuning'!
!Bell class methodsFor: 'setup'!
initialize Rings := 0! !
!String methodsFor: '*tower'!
ring ^self! !
Bell initialize!
)");
    ASSERT_EQ(unit.definitions.size(), 2);
    const ClassDefinition& bell = *unit.definitions[0];
    EXPECT_EQ(bell.kind, Kind::Class);
    EXPECT_EQ(bell.layout, Layout::Bytes);
    EXPECT_EQ(bell.comment, "It's loud!");
    EXPECT_EQ(spelled(bell.instanceSide.traits), "TLoud -hush");
    EXPECT_THAT(bell.instanceSide.variables, ElementsAre("pitch", "volume"));
    EXPECT_THAT(bell.classSide.variables, ElementsAre("tuning"));
    EXPECT_THAT(bell.pools, ElementsAre("Notes"));
    ASSERT_THAT(selectorsOf(bell.instanceSide), ElementsAre("ring", "mark"));
    EXPECT_EQ(bell.instanceSide.methods[0]->function.constants.at(0).text, "dong!");
    EXPECT_EQ(bell.instanceSide.methods[1]->protocol, "ringing");
    EXPECT_EQ(sourceTextOf(*bell.instanceSide.methods[1]), "mark ^$!");
    EXPECT_EQ(unit.definitions[1]->kind, Kind::Extension);
    EXPECT_EQ(unit.script, nullptr);
}

TEST(Chunks, ReadFluidDefinitionsAndTraits) {
    const SourceUnit unit = unitOf(R"(
Trait named: #TOld uses: {} category: 'P'!
Trait << #TNew traits: {TOld}; slots: {#a}; package: 'P'!
Object << #Box layout: WeakLayout; traits: {TNew + TOld}; slots: { #x. #y => LazySlot default: 1 };
    sharedVariables: { #All }; sharedPools: { Sizes }; tag: 'T'; package: 'P'!
Object class << Box class slots: { #made }!
!classDefinition: #Lid category: #P!
Box subclass: #Lid slots: #(hinge) classVariables: {} package: 'P'!
)");
    ASSERT_EQ(unit.definitions.size(), 4);
    EXPECT_EQ(unit.definitions[0]->kind, Kind::Trait);
    EXPECT_EQ(spelled(unit.definitions[1]->instanceSide.traits), "TOld");
    const ClassDefinition& box = *unit.definitions[2];
    EXPECT_EQ(box.layout, Layout::Weak);
    EXPECT_THAT(box.instanceSide.variables, ElementsAre("x", "y"));
    EXPECT_THAT(box.classSide.variables, ElementsAre("made"));
    EXPECT_THAT(box.pools, ElementsAre("Sizes"));
    EXPECT_THAT(unit.definitions[3]->instanceSide.variables, ElementsAre("hinge"));
}

TEST(Chunks, OtherDoItsBecomeTheScript) {
    const SourceUnit unit = unitOf("Transcript << #hello!\n| t | t := 1. Other initialize!\n");
    EXPECT_TRUE(unit.definitions.empty());
    EXPECT_TRUE(unit.variables.empty());
    EXPECT_THAT(unit.script->function.names, ElementsAre("Transcript", "value"));
}

TEST(Chunks, ErrorsNameTheirPlace) {
    EXPECT_EQ(errorIn("!A methodsFor: 'x'!\rfoo\r\t^ 1 + )! !"),
              "3:8: expected an expression, but found ')'");
    EXPECT_EQ(errorIn("Object subclass: #A\n colour: 'red'!"),
              "2:2: 'colour:' is no part of a class definition");
}

TEST(Formats, AnExclamationMarkAloneDoesNotMakeChunks) {
    for (const auto* text : {"'Hello!\n' size", "\"Hello!\n\" $!\n", "3 ! 4", "#!/bin/spyglass\n1",
                             "A extend [ ! x [ ^x !\n x ] ]", "Class new", "#(!\n)"}) {
        EXPECT_TRUE(readSource(sourceOf(text)).isScript) << text;
    }
}

class Folders : public testing::Test {
protected:
    std::vector<std::string> classNames() {
        std::vector<std::string> names;
        for (const SourceUnit& unit : readPath(folder.path()).units) {
            EXPECT_EQ(unit.script, nullptr);
            for (const ClassPointer& definition : unit.definitions) {
                names.push_back(definition->name);
            }
        }
        return names;
    }

    TemporaryDirectory folder;
};

TEST_F(Folders, FileTreeHasAFileForEachMethod) {
    folder.write("P.package/Cup.class/properties.json", R"({
        "name" : "Cup", "super" : "Object", "type" : "normal", "category" : "P",
        "instvars" : [ "tea" ], "classinstvars" : [ ], "classvars" : [ "Pot" ],
        "traitcomposition" : "THot" })");
    folder.write("P.package/Cup.class/README.md", "Holds tea.");
    folder.write("P.package/Cup.class/instance/fill..st", "it's pouring\nfill: x\n\ttea := x");
    folder.write("P.package/Cup.class/class/empty.st", "making\r\nempty\r\n\t^ self new");
    folder.write("P.package/String.extension/properties.json", R"({ "name" : "String" })");
    folder.write("P.package/THot.trait/properties.json", R"({ "name" : "THot" })");
    folder.write("P.package/monticello.meta/categories.st", "not ( Smalltalk");
    folder.write("P.package/properties.json", "{ }");
    EXPECT_THAT(classNames(), ElementsAre("Cup", "String", "THot"));

    const ClassPointer cup =
        readPath(folder.path() / "P.package/Cup.class/").units[0].definitions[0];
    EXPECT_EQ(cup->comment, "Holds tea.");
    EXPECT_EQ(spelled(cup->instanceSide.traits), "THot");
    EXPECT_THAT(cup->instanceSide.variables, ElementsAre("tea"));
    EXPECT_THAT(selectorsOf(cup->classSide), ElementsAre("empty"));
    EXPECT_EQ(cup->instanceSide.methods.at(0)->protocol, "it's pouring");
    EXPECT_EQ(cup->instanceSide.methods[0]->function.position.line, 2);
}

TEST_F(Folders, GiveOnlyDefinitionsInSortedOrder) {
    folder.write("b/main.st", "Object subclass: B [ ] B new run");
    folder.write("a.st", "Object subclass: #A!\nA new run!");
    folder.write("c/C.class.st", "Class { #name : #C, #superclass : #B }");
    folder.write(".git/x.st", "(");
    folder.write("README.md", "(");
    std::filesystem::create_directory_symlink(folder.path(), folder.path() / "b/circle");
    EXPECT_THAT(classNames(), ElementsAre("A", "B", "C"));
}

TEST_F(Folders, AMissingPathSaysWhy) {
    EXPECT_THAT([&] { readPath(folder.path() / "absent.st"); },
                testing::ThrowsMessage<UnreadableSource>(HasSubstr("absent.st: No such file")));
}

}  // namespace
}  // namespace spyglass::test
