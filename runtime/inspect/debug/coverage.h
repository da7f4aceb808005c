// Counts how often each line of the program's own files runs.
#pragma once

#include <map>
#include <string>

#include "runtime/inspect/debug/watch.h"

namespace spyglass::debug {

/// An extension of the Vm, which counts from when it is made. A line has run as often as the
/// busiest statement that starts on it.
class Coverage final : public WatchClient {
public:
    explicit Coverage(Vm& vm) : vm_(vm) { vm.extension<Watch>().set(*this, true); }
    ~Coverage() override = default;

    /// For the files of a dependency.
    void leaveOut(std::string folder) { foreignFolders_.push_back(std::move(folder)); }

    std::string asLcov();

    /// A row for each file, with the lines that never ran.
    std::string summary();

private:
    using Place = std::pair<std::uint32_t, std::uint32_t>;

    struct File {
        std::string shownPath;
        std::map<Place, std::size_t> counters;  ///< For each statement, its place in `counts_`.
        std::map<std::string, Place> methods;   ///< The first statement of each.
    };

    void choose(Code& code, const AddPoint& add) override;
    Value reach(Activation call, std::size_t tag) override;
    File* fileOf(const MethodDefinition& method);
    std::size_t counterFor(File& file, SourcePosition position);
    void addWhatNeverRan();
    [[nodiscard]] std::map<std::uint32_t, std::int64_t> linesOf(const File& file) const;

    Vm& vm_;
    std::map<std::string, File> files_;  ///< By their full paths.
    std::vector<std::int64_t> counts_;
    std::vector<std::string> foreignFolders_;
};

}  // namespace spyglass::debug
