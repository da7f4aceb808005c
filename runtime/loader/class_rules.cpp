#include "runtime/loader/class_rules.h"

#include <algorithm>
#include <set>

#include "runtime/loader/definition_error.h"

namespace spyglass {
namespace {

/// Whether the VM itself makes or reads instances of the class, or of one below it.
bool isLaidOutByVm(const Class& side) {
    return side.index < ClassIndex::FirstOrdinary ||
           std::ranges::any_of(side.subclasses, [](Class* each) { return isLaidOutByVm(*each); });
}

/// The most slots that any class below adds to one side.
std::size_t slotsAddedBelow(const Class& instanceSide, Side side) {
    const auto count = [&](const Class& each) {
        return (side == Side::Class ? *each.otherSide : each).variables.size();
    };
    std::size_t most = 0;
    for (const Class* each : instanceSide.subclasses) {
        most = std::max(most, count(*each) - count(instanceSide) + slotsAddedBelow(*each, side));
    }
    return most;
}

}  // namespace

std::size_t depthOf(const Class* side) {
    std::size_t depth = 0;
    for (; side != nullptr; side = side->superclass) {
        ++depth;
    }
    return depth;
}

void checkDefinition(const Class* target, const ClassDefinition& definition,
                     const Class* superclass) {
    const std::string& name = definition.name;
    if (superclass != nullptr && (superclass->isTrait || superclass->isMeta())) {
        refuse("cannot define {}: {} can have no subclasses", name, superclass->fullName());
    }
    if (depthOf(superclass) > kMaxSuperclasses) {
        refuse("cannot define {}: it would have more than {} superclasses", name, kMaxSuperclasses);
    }
    if (target != nullptr && superclass != nullptr && superclass->isOrInheritsFrom(*target)) {
        refuse("cannot define {}: it would inherit from itself", name);
    }
    for (const Side side : {Side::Instance, Side::Class}) {
        const bool isMeta = side == Side::Class;
        const auto& variables = (isMeta ? definition.classSide : definition.instanceSide).variables;
        std::set<std::string_view> seen;
        for (const std::string& variable : variables) {
            if (!seen.insert(variable).second) refuse("{} declares {} twice", name, variable);
        }
        std::size_t count = variables.size() + (target ? slotsAddedBelow(*target, side) : 0);
        if (superclass != nullptr) {
            count += (isMeta ? superclass->otherSide : superclass)->variables.size();
        }
        if (count > Shape::kMaxSlots) {
            refuse("cannot define {}: an object may have at most {} instance variables", name,
                   Shape::kMaxSlots);
        }
    }
    if (target != nullptr && isLaidOutByVm(*target) &&
        (definition.instanceSide.variables != target->ownVariables ||
         superclass != target->superclass || definition.layout != target->layout)) {
        refuse("cannot change the layout of {}, on which the VM relies: make a subclass", name);
    }
    if (target != nullptr && superclass != nullptr && target->instantiable &&
        !superclass->instantiable) {
        refuse("cannot move {} under {}, whose instances only the VM makes", name,
               superclass->name);
    }
}

}  // namespace spyglass
