// The library must be closed: whatever its methods send, name or call, it also defines.
#include <gmock/gmock.h>

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "compiler/compiler.h"
#include "runtime/primitives/families.h"
#include "stdlib/library.h"
#include "vm/bytecode/library_image.h"

namespace spyglass {
namespace {

using Names = std::set<std::string, std::less<>>;

/// Finds the names that the methods of an image use, and that nothing defines.
class LooseEnds {
public:
    explicit LooseEnds(std::string_view bytes) : image_(bytes) {
#define SPYGLASS_COLLECT_FAMILY(family)                  \
    for (const PrimitiveRow& row : family##Primitives()) \
        primitives_.emplace(row.name);
        SPYGLASS_PRIMITIVE_FAMILIES(SPYGLASS_COLLECT_FAMILY)
#undef SPYGLASS_COLLECT_FAMILY
        forEachSide([&](LibraryImage::Entry entry, Side side) {
            for (const auto selector : image_.selectors(entry, side)) {
                selectors_.emplace(selector);
            }
        });
        forEachSide([&](LibraryImage::Entry entry, Side side) { checkSide(entry, side); });
    }

    /// Each is `file:line: what is wrong`.
    [[nodiscard]] const Names& found() const { return found_; }

private:
    /// What a method can see from where it stands.
    struct Scope {
        Names variables;
        Names inheritedSelectors;
        Names ownSelectors;  ///< With those of subclasses, which an abstract class may count on.
    };

    void forEachSide(const std::function<void(LibraryImage::Entry, Side)>& visit) const {
        for (const auto name : image_.names()) {
            if (const auto entry = image_.findClass(name)) {
                visit(*entry, Side::Instance);
                visit(*entry, Side::Class);
            }
        }
    }

    void widen(Scope& scope, std::string_view className, Side side, bool isAncestor) const {
        const auto entry = image_.findClass(className);
        if (!entry) {
            // The chain of metaclasses goes on through Class.
            if (side == Side::Class) widen(scope, "Class", Side::Instance, true);
            return;
        }
        const ClassDefinition definition = image_.readClass(*entry);
        const auto& own = side == Side::Class ? definition.classSide : definition.instanceSide;
        scope.variables.insert(own.variables.begin(), own.variables.end());
        for (const auto& variable : definition.classVariables) {
            scope.variables.insert(variable.name);
        }
        if (isAncestor) {
            for (const auto selector : image_.selectors(*entry, side)) {
                scope.inheritedSelectors.emplace(selector);
            }
        }
        widen(scope, definition.superclass, side, true);
    }

    void addSelectorsFrom(Names& selectors, std::string_view className, Side side) const {
        for (const auto selector : image_.selectors(image_.findClass(className).value(), side)) {
            selectors.emplace(selector);
        }
        for (const auto subclass : image_.subclassNames(className)) {
            addSelectorsFrom(selectors, subclass, side);
        }
    }

    void checkSide(LibraryImage::Entry entry, Side side) {
        Scope scope;
        const std::string className = image_.readClass(entry).name;
        widen(scope, className, side, false);
        addSelectorsFrom(scope.ownSelectors, className, side);
        for (const auto selector : image_.selectors(entry, side)) {
            const MethodPointer method = image_.readMethod(entry, side, selector);
            checkFunction(method->function, *method->file, scope);
        }
    }

    void checkFunction(const Function& function, const SourceFile& file, const Scope& scope) {
        for (std::size_t at = 0; at < function.instructions.size(); ++at) {
            const std::string fault = faultOf(function.instructions[at], function, scope);
            if (fault.empty()) continue;
            found_.insert(file.path() + ":" + std::to_string(function.positions[at].line) + ": " +
                          fault);
        }
        for (const Function& block : function.blocks) {
            checkFunction(block, file, scope);
        }
    }

    [[nodiscard]] std::string faultOf(const Instruction& instruction, const Function& function,
                                      const Scope& scope) const {
        const auto name = [&] {
            return function.names.at(static_cast<std::size_t>(instruction.x));
        };
        const auto unless = [&](bool isDefined, const char* kind) {
            return isDefined ? std::string() : std::string("no ") + kind + " " + name();
        };
        if (instruction.op == Opcode::SuperSend) {
            return unless(scope.inheritedSelectors.contains(name()), "inherited method");
        }
        switch (infoOf(instruction.op).operands) {
            case Operands::Send:
            case Operands::SendInPlace:
                if (instruction.c != kSelfRegister) {
                    return unless(selectors_.contains(name()), "method");
                }
                return unless(scope.ownSelectors.contains(name()) ||
                                  scope.inheritedSelectors.contains(name()),
                              "method of its own");
            case Operands::Primitive: return unless(primitives_.contains(name()), "primitive");
            case Operands::StoreName: return unless(scope.variables.contains(name()), "variable");
            case Operands::LoadName:
                return unless(scope.variables.contains(name()) || image_.findClass(name()) ||
                                  image_.findGlobal(name()),
                              "variable");
            default: return {};
        }
    }

    LibraryImage image_;
    Names selectors_;
    Names primitives_;
    Names found_;
};

TEST(Library, DefinesEverythingThatItUses) {
    const LooseEnds ends(libraryImageBytes());
    for (const std::string& fault : ends.found()) {
        ADD_FAILURE() << fault;
    }
}

TEST(Library, CheckFindsEachKindOfLooseEnd) {
    const SourceUnit unit = compileScript(decodeSource("a.st", R"(nil subclass: Root [
        | slot |
        fine [ slot := Root. ^self fine ]
        send [ ^[slot absent] ]
        read [ ^Absent ]
        write [ Root := 1 ]
        up [ ^super fine ]
        call [ <primitive: 'absent'> ]
        Root class >> peek [ ^slot ]
        look [ ^self peek ]
    ])"));
    const std::vector classes{*unit.definitions.at(0)};
    const std::string bytes = writeLibraryImage(classes);

    EXPECT_THAT(
        LooseEnds(bytes).found(),
        testing::UnorderedElementsAre(
            "a.st:4: no method absent", "a.st:5: no variable Absent", "a.st:6: no variable Root",
            "a.st:7: no inherited method fine", "a.st:8: no primitive absent",
            "a.st:9: no variable slot", "a.st:10: no method of its own peek"));
}

}  // namespace
}  // namespace spyglass
