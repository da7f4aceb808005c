// One indivisible change to any number of classes.
//
// While it is being made, only the class table changes, and a journal notes what was there. Objects
// and linked code are brought into line once, at the end. So a refusal halfway costs nothing but
// putting the table back, and a variable that moves from one class to another keeps its value.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/loader/journal.h"
#include "runtime/loader/reshaper.h"

namespace spyglass {

class Revision {
public:
    /// All that it takes to undo a revision later.
    struct Record {
        std::unique_ptr<Journal> journal;
        Array journalValues;
        RemovedValues removedValues;
    };

    /// If `changes` throws, nothing has changed. If not, objects may have been replaced, classes
    /// included, so a primitive must not use its arguments after.
    static Record make(Vm& vm, const std::function<void(Revision&)>& changes);

    /// Makes, redefines or extends the class of the definition's name, methods and all. Class
    /// variables keep their values, and instances keep theirs by name. Throws DefinitionError.
    Class& install(const ClassDefinition& definition);

    /// The same under a given superclass. With no name, the class is anonymous.
    Class& define(const ClassDefinition& definition, Class* superclass);

    void redefine(Class& target, const ClassDefinition& definition, Class* superclass);
    void extend(Class& target, const ClassDefinition& definition);

    /// From both sides of a class that is about to be redefined.
    void dropMethods(Class& target, const std::function<bool(const Method&)>& isOutdated);

    void defineGlobal(std::string_view name, Value value);

private:
    explicit Revision(Vm& vm) : vm_(vm), reshaper_(vm) {}

    Record commit();
    void abandon();

    void update(Class& target, const ClassDefinition& definition, Class* superclass);
    void putMethods(Class& target, const ClassDefinition& definition, Method::Origin origin);

    Vm& vm_;
    Reshaper reshaper_;
    std::unique_ptr<Journal> journal_ = std::make_unique<Journal>();
    std::vector<Value> values_;  ///< The journal's.
    std::vector<Class*> made_;

    // For the probes.
    std::vector<const Class*> defined_;
    std::vector<std::pair<const Class*, MethodPointer>> installed_;
};

bool isExtension(const ClassDefinition& definition);

/// A definition's base is its superclass, or the class that it extends. A root has none.
const std::string& baseNameOf(const ClassDefinition& definition);
Class* findBase(Vm& vm, const ClassDefinition& definition);
std::string complaintOfMissingBase(const ClassDefinition& definition);

/// The user's class that the definition would replace, or null.
Class* findRedefined(Vm& vm, const ClassDefinition& definition);

}  // namespace spyglass
