#include "runtime/cli/project_commands.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <sstream>

#include "compiler/readers/bundle.h"
#include "compiler/readers/source_path.h"
#include "probes/support/file_attributes.h"
#include "probes/support/whole_file.h"
#include "runtime/cli/output_place.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

namespace fs = std::filesystem;

/// Links are not followed, since the script knows its files by these names.
fs::path plainPath(const fs::path& path) {
    const fs::path full = fs::absolute(path).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

std::string bytesIn(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw std::system_error(errno, std::generic_category(), "cannot read " + file.string());
    return (std::ostringstream() << stream.rdbuf()).str();
}

/// Adds what a script names as `Smalltalk load: 'PATH'`, and so on from there.
void addLoadsOf(const fs::path& script, std::vector<fs::path>& inputs) {
    constexpr std::string_view kOpening = "Smalltalk load: '";
    const std::string text = bytesIn(script);
    for (std::size_t at = text.find(kOpening); at != std::string::npos;
         at = text.find(kOpening, at)) {
        at += kOpening.size();
        const fs::path named = text.substr(at, text.find('\'', at) - at);
        const fs::path loaded = plainPath(script.parent_path() / named);
        if (named.empty() || named.is_absolute() || std::ranges::count(inputs, loaded) > 0)
            continue;
        if (isFile(loaded) || isFolder(loaded)) inputs.push_back(loaded);
        if (isFile(loaded)) addLoadsOf(loaded, inputs);
    }
}

bool hasCode(const fs::path& path) {
    return isProject(path) || isSmalltalkFile(path) ||
           (isFolder(path) && !readPath(path).units.empty());
}

/// The working folder, or if something lies outside it, the deepest one that holds all.
fs::path rootOf(const std::vector<fs::path>& inputs) {
    const auto holdsAll = [&](const fs::path& folder) {
        return std::ranges::none_of(inputs, [&](const fs::path& each) {
            return *each.lexically_relative(folder).begin() == "..";
        });
    };
    if (holdsAll(fs::current_path())) return fs::current_path();
    fs::path root = inputs.front().parent_path();
    while (!holdsAll(root)) {
        root = root.parent_path();
    }
    return root;
}

/// Each name in the bundle, with its place on the disk.
class BundleContents {
public:
    explicit BundleContents(fs::path output) : output_(std::move(output)) {}

    void addWithFolders(const fs::path& name, const fs::path& place) {
        for (fs::path above = name.parent_path(); !above.empty(); above = above.parent_path()) {
            places_.emplace(above, place.parent_path());
        }
        add(name, place);
    }

    void writeTo(int file, const std::vector<std::string>& commandLine) const {
        const std::string program = bytesIn(ownExecutable());
        io::writeAll(file, program);
        std::string words;
        for (const std::string& each : commandLine) {
            words += each + '\0';
        }
        io::writeAll(file, Bundle::encodeEntry("", {.data = words}));
        for (const auto& [name, place] : places_) {
            io::FileStatus status{};
            io::checked(stat(place.c_str(), &status));
            const std::string data = isFolder(place) ? "" : bytesIn(place);
            io::writeAll(file, Bundle::encodeEntry(name, {data, status.st_mtime, isFolder(place)}));
        }
        io::writeAll(file, Bundle::encodeEnd(program.size()));
    }

    [[nodiscard]] std::ptrdiff_t fileCount() const {
        return std::ranges::count_if(places_, [](const auto& each) { return isFile(each.second); });
    }

private:
    /// What is hidden may be a secret, such as `.env` or `.git`, so it goes in only by name.
    void add(const fs::path& name, const fs::path& place) {
        if (place == output_ || !(isFile(place) || isFolder(place))) return;
        if (name != ".") places_[name] = place;
        if (!isFolder(place) || std::ranges::count(open_, realPath(place)) > 0) return;
        open_.push_back(realPath(place));
        std::vector<fs::path> children = visibleEntries(place);
        children.insert(children.end(), {place / ".project", place / ".well-known"});
        for (const fs::path& each : children) {
            add((name / each.filename()).lexically_normal(), each);
        }
        open_.pop_back();
    }

    fs::path output_;
    std::map<fs::path, fs::path> places_;
    std::vector<fs::path> open_;  ///< A link may lead back to one of these.
};

/// Pins a project's dependencies, and adds the packages that it loads from them.
Outcome addDependencies(Session& session, const fs::path& project, BundleContents& contents) {
    const Outcome outcome = session.sendAbout(project, "foldersToBundle:groups:baseline:");
    if (!outcome.finished()) return outcome;
    std::istringstream lines(String(session.answer()).utf8());
    for (std::string name, place; std::getline(lines, name) && std::getline(lines, place);) {
        contents.addWithFolders(name, place);
    }
    return outcome;
}

}  // namespace

int depsCommand(const RunOptions& options, const std::string& folder, bool updates) {
    if (!isProject(folder)) {
        throw std::invalid_argument(fmt::format("{} is no project: it has no .project", folder));
    }
    return withSession(options, [&](Session& session) {
        return updates ? session.sendAbout(folder, "update:groups:baseline:")
                       : session.sendAbout(folder, "pin:groups:baseline:");
    });
}

int bundleCommand(const RunOptions& options, const BundleOptions& bundle) {
    std::vector<std::string> given{bundle.script};
    given.insert(given.end(), options.libraries.begin(), options.libraries.end());
    given.insert(given.end(), bundle.paths.begin(), bundle.paths.end());
    checkSparesSources(bundle.outputFile, given);
    checkIsNoFolder(bundle.script);
    std::vector<fs::path> inputs;
    for (const std::string& each : given) {
        realPath(each);
        inputs.push_back(plainPath(each));
    }
    const bool loadsByItself =
        readSourceFile(bundle.script)->text().find("Smalltalk load:") != std::string::npos;
    addLoadsOf(plainPath(bundle.script), inputs);
    const fs::path root = rootOf(inputs);
    const auto nameOf = [&](const fs::path& path) {
        return plainPath(path).lexically_relative(root);
    };

    // Reading the code finds its syntax errors now, and not where it is deployed.
    readPath(bundle.script);
    std::vector<std::string> words = options.session.project.asOptions();
    for (const std::string& each : options.libraries) {
        if (!isProject(each)) readPath(each);
        words.push_back("--load=" + nameOf(each).string());
    }
    for (const std::string& each : bundle.paths) {
        if (loadsByItself || plainPath(each) == inputs.front()) continue;
        if (hasCode(each)) words.push_back("--load=" + nameOf(each).string());
    }
    words.insert(words.end(), {"--", nameOf(bundle.script)});

    BundleContents contents(plainPath(bundle.outputFile));
    for (const fs::path& each : inputs) {
        const auto pin = [&](Session& session) { return addDependencies(session, each, contents); };
        const int status = isProject(each) ? withSession({.session = options.session}, pin) : 0;
        if (status != 0) return status;
        contents.addWithFolders(nameOf(each), each);
    }
    try {
        io::Replacement output(bundle.outputFile);
        contents.writeTo(output.descriptor(), words);
        const mode_t mode = io::statusOf(output.descriptor()).st_mode & ACCESSPERMS;
        output.commit();
        if (isFile(bundle.outputFile))
            io::checked(chmod(bundle.outputFile.c_str(), mode | ((mode >> 2) & 0111)));
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot make {}: {}", bundle.outputFile, error.what()));
    }
    return printReport(fmt::format("{}: {} files\n", bundle.outputFile, contents.fileCount()));
}

}  // namespace spyglass
