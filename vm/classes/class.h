// A class as the VM sees it. Its guest object has no slots but the class-side instance variables,
// and everything else is here, where no reflection can corrupt it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "vm/bytecode/definitions.h"
#include "vm/bytecode/library_image.h"
#include "vm/object/object.h"

namespace spyglass {

class Code;

/// Library code sees only the library's globals. User code sees its own, and then the library's.
enum class Scope : bool { Library, User };

struct Method {
    enum class Origin : std::uint8_t { Definition, Extension, Trait };

    MethodPointer definition;  ///< Null where a method of the library has been removed.
    Scope scope = Scope::User;
    Origin origin = Origin::Extension;
    Code* code = nullptr;  ///< Null until the first call.
};

struct ValueHash {
    std::size_t operator()(Value value) const { return value.bits() >> Value::kTagBits; }
};

/// One side of a class or trait. The instance side holds what the two share.
struct Class {
    ClassIndex index = ClassIndex::None;
    Value object;
    Class* superclass = nullptr;
    Class* otherSide = nullptr;

    std::vector<std::string> ownVariables;  ///< Those it declares, without its traits'.
    std::vector<std::string> variables;     ///< One for each slot, inherited ones first.
    std::vector<TraitUse> traits;
    Shape shape;
    bool instantiable = true;

    /// Whatever makes an instance of a class that guest code has named must set this.
    bool hasBeenInstantiated = false;

    /// By selector. A library class adds its own here as they are first looked up.
    std::unordered_map<Value, Method, ValueHash> methods;

    // The instance side only.
    std::string name;
    std::string comment;
    std::string package;
    bool isTrait = false;
    Scope scope = Scope::User;
    Layout layout = Layout::Inherited;
    std::optional<LibraryImage::Entry> libraryEntry;
    std::map<std::string, Value, std::less<>> classVariables;  ///< Each is a cell.
    std::vector<std::string> pools;
    std::vector<Class*> subclasses;  ///< Those made so far; see ClassTable::subclassesOf().

    /// Whether it has been freed, and its index not yet given to another.
    [[nodiscard]] bool isVacant() const { return object.isNil(); }

    /// If not, no pass over the heap need look for them.
    [[nodiscard]] bool mayHaveInstances() const {
        return hasBeenInstantiated || scope == Scope::Library || isMeta();
    }

    [[nodiscard]] bool isMeta() const { return (static_cast<std::uint32_t>(index) & 1) != 0; }
    [[nodiscard]] Class& instanceSide() { return isMeta() ? *otherSide : *this; }
    [[nodiscard]] const Class& instanceSide() const { return isMeta() ? *otherSide : *this; }
    [[nodiscard]] Class& classSide() { return isMeta() ? *this : *otherSide; }

    /// `Account` or `Account class`.
    [[nodiscard]] std::string fullName() const {
        return isMeta() ? otherSide->name + " class" : name;
    }

    [[nodiscard]] bool isOrInheritsFrom(const Class& ancestor) const {
        const Class* each = this;
        while (each != nullptr && each != &ancestor) {
            each = each->superclass;
        }
        return each != nullptr;
    }

    /// A subclass's variable hides an inherited one of the same name.
    [[nodiscard]] std::optional<std::size_t> slotOf(std::string_view variable) const {
        for (std::size_t slot = variables.size(); slot-- > 0;) {
            if (variables[slot] == variable) return slot;
        }
        return std::nullopt;
    }
};

}  // namespace spyglass
