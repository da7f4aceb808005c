#include "vm/bytecode/library_image.h"

#include <cstring>
#include <type_traits>

#include "vm/bytecode/image_format.h"

namespace spyglass {
namespace {

using image::IndexRow;
using image::Offset;

class Cursor {
public:
    Cursor(std::string_view bytes, std::size_t offset) : bytes_(bytes), offset_(offset) {}

    template <typename T>
    T read() {
        T value{};
        get(value);
        return value;
    }

    void operator()(auto&... fields) { (get(fields), ...); }

private:
    template <typename T>
    void get(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            std::memcpy(&value, bytes_.data() + offset_, sizeof value);
            offset_ += sizeof value;
        } else {
            image::transfer(*this, value);
        }
    }

    template <typename T>
    void get(std::vector<T>& values) {
        values.resize(read<Offset>());
        for (T& value : values) {
            get(value);
        }
    }

    void get(std::string_view& text) {
        const auto size = read<Offset>();
        text = bytes_.substr(offset_, size);
        offset_ += size;
    }

    void get(std::string& text) { text = read<std::string_view>(); }

    void get(std::optional<Register>& place) {
        if (const auto stored = read<Register>(); stored != kSelfRegister) place = stored;
    }

    void get(std::shared_ptr<const SourceFile>& file) {
        Cursor record(bytes_, read<Offset>());
        auto path = record.read<std::string>();
        const SourceFile::Borrowed text{record.read<std::string_view>()};
        file = std::make_shared<const SourceFile>(std::move(path), text);
    }

    std::string_view bytes_;
    std::size_t offset_;
};

class Index {
public:
    /// `slot` is where the index's own offset is stored.
    Index(std::string_view bytes, std::size_t slot)
        : bytes_(bytes),
          start_(Cursor(bytes, slot).read<Offset>()),
          size_(Cursor(bytes, start_).read<Offset>()) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Offset record(std::size_t i) const { return row(i).record; }
    [[nodiscard]] std::string_view name(std::size_t i) const {
        return Cursor(bytes_, row(i).name).read<std::string_view>();
    }

    [[nodiscard]] std::optional<Offset> find(std::string_view wanted) const {
        std::size_t low = 0;
        std::size_t high = size_;
        while (low < high) {
            const std::size_t middle = (low + high) / 2;
            const int order = name(middle).compare(wanted);
            if (order == 0) return record(middle);
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return std::nullopt;
    }

    void appendNamesTo(std::vector<std::string_view>& names) const {
        for (std::size_t i = 0; i < size_; ++i) {
            names.push_back(name(i));
        }
    }

private:
    [[nodiscard]] IndexRow row(std::size_t i) const {
        return Cursor(bytes_, start_ + sizeof(Offset) + (i * sizeof(IndexRow))).read<IndexRow>();
    }

    std::string_view bytes_;
    std::size_t start_;
    std::size_t size_;
};

Index classIndex(std::string_view bytes) {
    return {bytes, bytes.size() - (2 * sizeof(Offset))};
}

Index globalIndex(std::string_view bytes) {
    return {bytes, bytes.size() - sizeof(Offset)};
}

Index methodIndex(std::string_view bytes, LibraryImage::Entry entry, Side side) {
    return {bytes, static_cast<Offset>(entry) + (side == Side::Class ? sizeof(Offset) : 0)};
}

Cursor definitionAt(std::string_view bytes, Offset record) {
    return {bytes, record + (2 * sizeof(Offset))};
}

std::optional<LibraryImage::Entry> findEntry(const Index& index, std::string_view name) {
    if (const auto record = index.find(name)) return LibraryImage::Entry{*record};
    return std::nullopt;
}

}  // namespace

std::optional<LibraryImage::Entry> LibraryImage::findClass(std::string_view name) const {
    return findEntry(classIndex(bytes_), name);
}

std::optional<LibraryImage::Entry> LibraryImage::findGlobal(std::string_view name) const {
    return findEntry(globalIndex(bytes_), name);
}

std::vector<std::string_view> LibraryImage::names() const {
    std::vector<std::string_view> result;
    classIndex(bytes_).appendNamesTo(result);
    globalIndex(bytes_).appendNamesTo(result);
    return result;
}

std::vector<std::string_view> LibraryImage::subclassNames(std::string_view name) const {
    std::vector<std::string_view> result;
    const Index classes = classIndex(bytes_);
    for (std::size_t i = 0; i < classes.size(); ++i) {
        const auto superclass = definitionAt(bytes_, classes.record(i)).read<std::string_view>();
        if (superclass == name) result.push_back(classes.name(i));
    }
    return result;
}

ClassDefinition LibraryImage::readClass(Entry entry) const {
    return definitionAt(bytes_, static_cast<Offset>(entry)).read<ClassDefinition>();
}

std::vector<std::string_view> LibraryImage::selectors(Entry entry, Side side) const {
    std::vector<std::string_view> result;
    methodIndex(bytes_, entry, side).appendNamesTo(result);
    return result;
}

MethodPointer LibraryImage::readMethod(Entry entry, Side side, std::string_view selector) const {
    const auto record = methodIndex(bytes_, entry, side).find(selector);
    if (!record) return nullptr;
    return std::make_shared<const MethodDefinition>(
        Cursor(bytes_, *record).read<MethodDefinition>());
}

}  // namespace spyglass
