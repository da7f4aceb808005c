#pragma once

#include <string>
#include <vector>

#include "tests/support/spyglass.h"

namespace spyglass::test {

/// A user's folder, with a cache of its own, in which `github://OWNER/NAME` is a local repository.
class Repositories : public TemporaryDirectory {
public:
    Repositories();

    /// Writes the project `name` under `folder`, with that body for its baseline.
    void writeProject(const std::string& folder, const std::string& name,
                      const std::string& baseline, const std::string& hooks = "") const;

    /// Adds a package of one file to a project.
    void writePackage(const std::string& folder, const std::string& package,
                      const std::string& source) const;

    /// Commits a version of `github://ada/NAME`, whose class of that name answers it, and tags
    /// that.
    void publish(const std::string& name, const std::string& version,
                 const std::string& needs = "") const;

    Outcome spyglass(std::vector<std::string> words) const;

private:
    RunOptions options_;
};

/// A baseline's words for a dependency on `github://ada/NAME`.
std::string dependency(const std::string& name, const std::string& version);

}  // namespace spyglass::test
