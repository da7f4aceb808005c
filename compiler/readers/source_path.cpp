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
    std::vector<SourceUnit> read(const fs::path& folder) && {
        visit(folder);
        return std::move(units_);
    }

private:
    void visit(const fs::path& folder) {
        // Links can lead to a folder twice, or in a circle.
        if (!visited_.insert(realPath(folder)).second) return;
        if (isFileTreeClass(folder)) {
            units_.push_back(readFileTreeClass(folder));
            return;
        }
        for (const fs::path& entry : visibleEntries(folder)) {
            if (isSmalltalkFile(entry)) {
                LoadedSource loaded = readSource(readSourceFile(entry));
                units_.push_back({.definitions = std::move(loaded.units.front().definitions)});
            } else if (isFolder(entry) && entry.filename() != "monticello.meta") {
                visit(entry);
            }
        }
    }

    std::set<fs::path> visited_;
    std::vector<SourceUnit> units_;
};

}  // namespace

LoadedSource readSource(const SourcePointer& file) {
    if (isTonel(*file)) return {.units = {readTonel(file)}};
    if (isChunkFile(*file)) return {.units = {readChunks(*file)}};
    return {.units = {compileScript(file)}, .isScript = true};
}

LoadedSource readPath(const fs::path& path) {
    if (isFolder(path)) return {.units = FolderReader().read(path), .folder = path};
    return readSource(readSourceFile(path));
}

}  // namespace spyglass
