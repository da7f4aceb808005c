// A file or folder that has been read, while it takes effect. The library's SourceLoad drives it,
// runs its guest code, and keeps the records with which a load that fails is undone.
//
// A folder or a package takes one step. So does a script, unless a definition has to wait for the
// statements above it. Then the process holds the processor from the first step to the last.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "runtime/loader/definers.h"
#include "runtime/loader/installer.h"
#include "runtime/loader/missing_names.h"
#include "runtime/loader/script_outline.h"

namespace spyglass {

class PendingLoad : public Resource {
public:
    /// What has been done, and the guest's part: steps to run, or scripts.
    struct Progress {
        Revision::Record record;
        std::vector<Value> work;
    };

    /// `tolerance` is for a load that redefines no class.
    PendingLoad(LoadedSource source, MissingNames::Tolerance tolerance);

    /// Declares the scripts' variables. The work is a block for each script.
    Progress prepareScripts(Vm& vm);

    /// Installs a folder or a package. For a script it does nothing. Throws DefinitionError.
    Progress installPackage(Vm& vm);

    /// Installs the step that begins with this definition of the script, if one does. Answers
    /// nothing for a definition from elsewhere. Throws DefinitionError.
    std::optional<Progress> installFrom(Vm& vm, const ClassDefinition& definition);

    [[nodiscard]] bool hasInstalledAll() const { return next_ == definitions_.size(); }

    /// Where the definition is that was last tried.
    [[nodiscard]] const std::string& place() const { return place_; }

    void releaseProcessor(Process& process);

private:
    Class& install(Vm& vm, Revision& revision, Installer& installer, Definers& definers,
                   const ClassDefinition& definition);
    void holdProcessor(Process& process);

    LoadedSource source_;
    SourcePaths paths_;
    MissingNames::Tolerance tolerance_;
    std::optional<ScriptOutline> outline_;
    std::vector<const ClassDefinition*> definitions_;  ///< In the order of installing.
    std::size_t next_ = 0;
    std::set<std::string> defined_;
    std::string place_;
    std::optional<Pid> holder_;
};

}  // namespace spyglass
