// The program's classes as plain definitions, which every isolate installs. The compiled methods
// themselves are shared, and each isolate links its own code from them.
#pragma once

#include <map>
#include <set>

#include "runtime/isolates/packer.h"
#include "runtime/isolates/unpacker.h"

namespace spyglass::isolates {

struct CodeImage {
    /// Each comes after what it builds on. One that has not changed is the last image's very
    /// object.
    std::vector<ClassPointer> classes;

    std::set<std::string, std::less<>> ownClassNames;

    /// The names that the methods use, some of which are global variables.
    std::set<std::string> mentionedNames;
};

using ImagePointer = std::shared_ptr<const CodeImage>;

/// Answers `last` if nothing has changed.
ImagePointer takeImage(Vm& vm, const ImagePointer& last);

/// Installs what differs, as one step. Throws DefinitionError, and has then changed nothing.
void installImage(Vm& vm, const CodeImage& image, const CodeImage* last);

/// The values of class variables, of classes' own instance variables, and of the globals that
/// methods use.
struct ClassState {
    struct Place {
        const ClassKey* owner =
            nullptr;  ///< Null for a global, and a class side for a class's own.
        std::string name;
        std::string complaint;  ///< If its value could not be copied.
    };

    std::vector<Place> places;
    Parcel values;
};

/// It leaves out the places that are in `known`, and adds the others to that.
ClassState takeState(Vm& vm, Packer& packer, const CodeImage& image, std::set<std::string>& known);

void installState(Vm& vm, Unpacker& unpacker, const ClassState& state);

}  // namespace spyglass::isolates
