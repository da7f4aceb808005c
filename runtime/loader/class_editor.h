// Changes one class or one method, for reflection. A Revision changes several in one step.
#pragma once

#include "runtime/loader/definition_error.h"
#include "vm/vm.h"

namespace spyglass {

/// If a change throws DefinitionError, nothing has changed. If not, it may have replaced objects,
/// classes included, so a primitive must not use its arguments after.
class ClassEditor {
public:
    explicit ClassEditor(Vm& vm) : vm_(vm) {}

    /// Makes or redefines the class of the definition's name. With no name, it is anonymous.
    Class& define(const ClassDefinition& definition, Class* superclass);

    /// Gives an existing class the definition's variables, layout, pools, traits and methods.
    void redefine(Class& target, const ClassDefinition& definition, Class* superclass);

    /// A definition with no methods that would leave the class as it is. Change it, and redefine().
    static ClassDefinition describe(const Class& target);

    void addMethod(Class& side, MethodPointer method,
                   Method::Origin origin = Method::Origin::Extension);
    void removeMethod(Class& side, Value selector);

private:
    void noteChange(Class& side, Value selector);

    Vm& vm_;
};

/// Only stores the method. The caller sees to traits and caches.
void putMethod(Vm& vm, Class& side, Method method);

// Every change to a class's methods goes through these two, which discard the machine code that
// relied on them.
void setMethod(Vm& vm, Class& side, Value selector, Method method);
void dropMethodsIf(Vm& vm, Class& side, const std::function<bool(const Method&)>& isUnwanted);

/// The reverse of ClassEditor::describe(), but for the class variables. Lay the class out after.
void putDeclarations(Vm& vm, Class& target, const ClassDefinition& definition, Class* superclass);

}  // namespace spyglass
