// Every change to a class goes through here, so that instances, linked code and caches keep in
// step.
#pragma once

#include <stdexcept>
#include <string_view>

#include "vm/vm.h"

namespace spyglass {

/// A definition that cannot be installed. what() says why, in words for the user.
class DefinitionError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class ClassEditor {
public:
    explicit ClassEditor(Vm& vm) : vm_(vm) {}

    /// Makes, redefines or extends the class of the definition's name, methods and all. Class
    /// variables keep their values, and instances keep theirs by name. If it throws
    /// DefinitionError, nothing has changed.
    ///
    /// It may replace objects, classes included, so a primitive must not use its arguments after.
    Class& install(const ClassDefinition& definition);

    /// The same under a given superclass. With no name, the class is anonymous.
    Class& define(const ClassDefinition& definition, Class* superclass);

    /// Gives an existing class the definition's variables, layout, pools, traits and methods.
    void redefine(Class& target, const ClassDefinition& definition, Class* superclass);

    /// Adds the definition's variables and methods to a class.
    void extend(Class& target, const ClassDefinition& definition);

    /// A definition with no methods that would leave the class as it is. Change it, and redefine().
    static ClassDefinition describe(const Class& target);

    void addMethod(Class& side, MethodPointer method,
                   Method::Origin origin = Method::Origin::Extension);
    void removeMethod(Class& side, Value selector);

private:
    void check(const Class* target, const ClassDefinition& definition, const Class* superclass);
    void update(Class& target, const ClassDefinition& definition, Class* superclass);
    void putMethod(Class& side, Method method);
    void putMethods(Class& target, const ClassDefinition& definition, Method::Origin origin);
    void noteNewMethods(Class& target);

    Vm& vm_;
};

}  // namespace spyglass
