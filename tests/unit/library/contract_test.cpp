// The build must fail if the library stops being what C++ takes it for.
#include <gmock/gmock.h>

#include "compiler/library/library_builder.h"
#include "stdlib/library.h"
#include "vm/bytecode/library_image.h"

namespace spyglass {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The breaches of the real library, once one class has been changed.
std::vector<std::string> breachesAfter(std::string_view className,
                                       const std::function<void(ClassDefinition&)>& change) {
    const LibraryImage image(libraryImageBytes());
    std::vector<ClassDefinition> classes;
    for (const std::string_view name : image.names()) {
        const auto entry = image.findClass(name);
        if (!entry) continue;
        ClassDefinition& each = classes.emplace_back(image.readClass(*entry));
        if (image.findGlobal("Smalltalk") == entry) each.global = "Smalltalk";
        for (const Side side : {Side::Instance, Side::Class}) {
            auto& methods = (side == Side::Class ? each.classSide : each.instanceSide).methods;
            for (const std::string_view selector : image.selectors(*entry, side)) {
                methods.push_back(image.readMethod(*entry, side, selector));
            }
        }
        if (name == className) change(each);
    }
    return breachesOfContract(writeLibraryImage(classes));
}

TEST(LibraryContract, RefusesReorderedVariables) {
    const auto reverse = [](ClassDefinition& each) {
        std::ranges::reverse(each.instanceSide.variables);
    };
    EXPECT_THAT(breachesAfter("Semaphore", reverse),
                ElementsAre(HasSubstr("Semaphore has the variables | firstWaiter excessSignals")));
}

TEST(LibraryContract, RefusesAVariableThatShiftsASubclassesOwn) {
    const auto add = [](ClassDefinition& each) { each.instanceSide.variables.emplace_back("x"); };
    EXPECT_THAT(breachesAfter("LookupKey", add), ElementsAre(HasSubstr("| key x value |")));
}

TEST(LibraryContract, RefusesAMissingMethod) {
    const auto strip = [](ClassDefinition& each) { each.classSide.methods.clear(); };
    EXPECT_THAT(breachesAfter("Process", strip), ElementsAre(HasSubstr("Process defines #mourn:")));
}

}  // namespace
}  // namespace spyglass
