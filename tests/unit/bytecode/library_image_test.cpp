#include "vm/bytecode/library_image.h"

#include "compiler/library/library_builder.h"
#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kClasses = R"(
    nil subclass: Root [ ]
    Root subclass: Shelf [
        "Holds books."
        <shape: #pointer> <global: #TheShelf>
        | books |
        Count := nil.
        Shelf class [ | made | empty [ ^self new ] ]
        find: x [ <primitive: 'find'> books do: [:e | e = x ifTrue: [^#(1.5 $a 1e30 1s2 #[1] 'é')]] ]
    ]
    Root subclass: Book [ ])";

class Image : public testing::Test {
protected:
    std::vector<SourcePointer> files{sourceOf(kClasses),
                                     decodeSource("more.st", "Shelf extend [ add [ ] ]")};
    std::string bytes = buildLibrary(files).image;
    LibraryImage image{bytes};
    LibraryImage::Entry shelf = image.findClass("Shelf").value();
};

TEST_F(Image, FindsClassesAndGlobals) {
    EXPECT_THAT(image.names(), ElementsAre("Book", "Root", "Shelf", "TheShelf"));
    EXPECT_THAT(image.subclassNames("Root"), ElementsAre("Book", "Shelf"));
    EXPECT_EQ(image.findGlobal("TheShelf"), shelf);
    EXPECT_FALSE(image.findClass("TheShelf"));
    EXPECT_FALSE(image.findClass("Aardvark"));
}

TEST_F(Image, KeepsDefinitions) {
    const ClassDefinition definition = image.readClass(shelf);
    EXPECT_EQ(definition.superclass, "Root");
    EXPECT_EQ(definition.comment, "Holds books.");
    EXPECT_EQ(definition.layout, Layout::Pointers);
    EXPECT_EQ(definition.position.line, 3);
    EXPECT_EQ(definition.classVariables.at(0).name, "Count");
    EXPECT_THAT(definition.instanceSide.variables, ElementsAre("books"));
    EXPECT_THAT(definition.classSide.variables, ElementsAre("made"));
}

TEST_F(Image, KeepsMethodsAndMergesExtensions) {
    EXPECT_THAT(image.selectors(shelf, Side::Instance), ElementsAre("add", "find:"));
    EXPECT_EQ(image.readMethod(shelf, Side::Instance, "add")->file->path(), "more.st");
    EXPECT_EQ(image.readMethod(shelf, Side::Instance, "empty"), nullptr);
    EXPECT_NE(image.readMethod(shelf, Side::Class, "empty"), nullptr);

    const MethodPointer original = compileScript(files[0]).definitions[1]->instanceSide.methods[0];
    const MethodPointer copy = image.readMethod(shelf, Side::Instance, "find:");
    EXPECT_EQ(disassemble(*copy), disassemble(*original));
    EXPECT_EQ(sourceTextOf(*copy), sourceTextOf(*original));
    EXPECT_EQ(copy->function.homeRegister, original->function.homeRegister);
    EXPECT_EQ(copy->function.pinnedCount, original->function.pinnedCount);
    EXPECT_EQ(copy->pragmas.at(0).arguments.at(0).text, "find");
}

TEST_F(Image, LendsItsSourceText) {
    EXPECT_EQ(image.readClass(shelf).file->text().data(), &bytes[bytes.find(kClasses)]);
}

TEST(LibraryBuilder, ReportsEveryErrorInOneRun) {
    const std::vector files{decodeSource("lib/Broken.st", "nil subclass: Broken [ m [ ( ] ]"),
                            sourceOf(R"(
            Broken subclass: Blameless [ ]
            nil subclass: A [ X := 3. m [ ] ]  nil subclass: A [ ]  A extend [ m [ ] ]
            Absent subclass: B [ ]  C subclass: C [ ]
            3 + 4)")};
    EXPECT_THAT(
        buildLibrary(files).errors,
        ElementsAre(HasSubstr("Broken.st:1:30: expected an expression"),
                    HasSubstr("holds only definitions"), HasSubstr("A is already defined"),
                    HasSubstr("A>>m is already defined at test.st:3"), HasSubstr("starts as nil"),
                    HasSubstr("has no class Absent"), HasSubstr("C inherits from itself")));
}

}  // namespace
}  // namespace spyglass::test
