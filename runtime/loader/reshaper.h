#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "vm/vm.h"

namespace spyglass {

/// Carries instances and running code across a change to a class. Make one before the change, and
/// call finish() after it.
class Reshaper {
public:
    Reshaper(Vm& vm, Class& changing);

    /// Lays the class and its subclasses out again, replaces each instance whose layout has changed
    /// with one that has the same values by name, and has all their code find its variables anew.
    void finish();

private:
    struct Before {
        Shape shape;
        const Class* superclass;
        std::vector<std::string> variables;
    };

    void record(Class& instanceSide);
    Object* convert(Object* old, const Before& before, const Class& side);

    Vm& vm_;
    std::vector<Class*> affected_;  ///< Both sides, superclasses first.
    std::unordered_map<ClassIndex, Before> before_;
};

}  // namespace spyglass
