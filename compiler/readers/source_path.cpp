#include "compiler/readers/source_path.h"

#include <set>
#include <utility>

#include "compiler/readers/chunk_reader.h"
#include "compiler/readers/file_tree_reader.h"
#include "compiler/readers/tonel_reader.h"

namespace spyglass {
namespace {

namespace fs = std::filesystem;

class FolderReader {
public:
    explicit FolderReader(YieldHook hook) : hook_(hook) {}

    std::vector<SourceUnit> read(const fs::path& folder) && {
        visit(folder);
        return std::move(units_);
    }

private:
    void visit(const fs::path& folder) {
        // Links can lead to a folder twice, or in a circle.
        if (!visited_.insert(realPath(folder)).second) return;
        if (isFileTreeClass(folder)) {
            units_.push_back(readFileTreeClass(folder, hook_));
            return;
        }
        for (const fs::path& entry : visibleEntries(folder)) {
            hook_.offer();
            if (isSmalltalkFile(entry)) {
                LoadedSource loaded = readSource(readSourceFile(entry, hook_), hook_);
                units_.push_back({.definitions = std::move(loaded.units.front().definitions)});
            } else if (isFolder(entry) && entry.filename() != "monticello.meta") {
                visit(entry);
            }
        }
    }

    YieldHook hook_;
    std::set<fs::path> visited_;
    std::vector<SourceUnit> units_;
};

}  // namespace

LoadedSource readSource(const SourcePointer& file, YieldHook hook) {
    if (isTonel(*file)) return {.units = {readTonel(file, hook)}};
    if (isChunkFile(*file, hook)) return {.units = {readChunks(*file, hook)}};
    return {.units = {compileScript(file, hook)}, .isScript = true};
}

LoadedSource readPath(const fs::path& path, YieldHook hook) {
    if (isFolder(path)) return {.units = FolderReader(hook).read(path), .folder = path};
    return readSource(readSourceFile(path, hook), hook);
}

}  // namespace spyglass
