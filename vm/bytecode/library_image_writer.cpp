#include <map>
#include <type_traits>
#include <unordered_map>

#include "vm/bytecode/image_format.h"
#include "vm/bytecode/library_image.h"

namespace spyglass {
namespace {

using image::Offset;

class ImageWriter {
public:
    std::string write(std::span<const ClassDefinition> classes) && {
        Index byName;
        Index byGlobal;
        for (const ClassDefinition& definition : classes) {
            const Offset record = byName[definition.name] = writeClass(definition);
            if (!definition.global.empty()) byGlobal[definition.global] = record;
        }
        const Offset classIndex = writeIndex(byName);
        const Offset globalIndex = writeIndex(byGlobal);
        (*this)(classIndex, globalIndex);
        return std::move(bytes_);
    }

    void operator()(const auto&... fields) { (put(fields), ...); }

private:
    using Index = std::map<std::string, Offset>;

    Offset writeClass(const ClassDefinition& definition) {
        const Offset instanceSide = writeMethods(definition.instanceSide);
        const Offset classSide = writeMethods(definition.classSide);
        writeFile(definition.file);
        return writeRecord(instanceSide, classSide, definition);
    }

    Offset writeMethods(const SideDefinition& side) {
        Index index;
        for (const MethodPointer& method : side.methods) {
            writeFile(method->file);
            index[method->selector] = writeRecord(*method);
        }
        return writeIndex(index);
    }

    void writeFile(const std::shared_ptr<const SourceFile>& file) {
        if (files_.contains(file.get())) return;
        files_[file.get()] = writeRecord(file->path(), std::string(file->text()));
    }

    /// The names are stored side by side, so that a search touches few pages.
    Offset writeIndex(const Index& index) {
        std::vector<image::IndexRow> rows;
        for (const auto& [name, record] : index) {
            rows.push_back({writeRecord(name), record});
        }
        return writeRecord(rows);
    }

    Offset writeRecord(const auto&... fields) {
        const auto start = static_cast<Offset>(bytes_.size());
        (*this)(fields...);
        return start;
    }

    template <typename T>
    void put(const T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else {
            image::transfer(*this, value);
        }
    }

    template <typename T>
    void put(const std::vector<T>& values) {
        put(static_cast<Offset>(values.size()));
        for (const T& value : values) {
            put(value);
        }
    }

    void put(const std::string& text) {
        put(static_cast<Offset>(text.size()));
        bytes_ += text;
    }

    void put(const std::optional<Register>& place) { put(place.value_or(kSelfRegister)); }
    void put(const std::shared_ptr<const SourceFile>& file) { put(files_.at(file.get())); }

    std::string bytes_;
    std::unordered_map<const SourceFile*, Offset> files_;
};

}  // namespace

std::string writeLibraryImage(std::span<const ClassDefinition> classes) {
    return ImageWriter().write(classes);
}

}  // namespace spyglass
