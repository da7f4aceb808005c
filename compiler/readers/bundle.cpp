#include "compiler/readers/bundle.h"

#include <fcntl.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>

namespace spyglass {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kBundleMark = "SPYBNDL1";
constexpr std::size_t kEndBytes = sizeof(std::uint64_t) + kBundleMark.size();

std::string_view takeBytes(std::string_view& rest, std::uint64_t count) {
    if (count > rest.size()) throw std::runtime_error("the bundle in this executable is damaged");
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(count);
    return taken;
}

std::uint64_t takeNumber(std::string_view& rest) {
    std::uint64_t number = 0;
    std::memcpy(&number, takeBytes(rest, sizeof number).begin(), sizeof number);
    return number;
}

std::string bytesOfNumber(std::uint64_t number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

/// The whole executable, for as long as the program runs, or nothing if it is no bundle.
std::string_view mapIfBundle() {
    const int file = open(ownExecutable().c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return {};
    std::array<char, kBundleMark.size()> mark{};
    const auto size = static_cast<std::size_t>(lseek(file, 0, SEEK_END));
    const bool isBundle =
        pread(file, mark.data(), mark.size(), static_cast<off_t>(size - mark.size())) > 0 &&
        std::ranges::equal(mark, kBundleMark);
    void* bytes = isBundle ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0) : nullptr;
    close(file);
    if (bytes == MAP_FAILED) throw std::bad_alloc();
    return {static_cast<const char*>(bytes), isBundle ? size : 0};
}

}  // namespace

fs::path ownExecutable() {
    constexpr const char* kLink = "/proc/self/exe";
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives the name's address as a number.
    return access(kLink, R_OK) == 0 ? kLink : reinterpret_cast<const char*>(getauxval(AT_EXECFN));
}

Bundle& Bundle::mounted() {
    static Bundle bundle;
    return bundle;
}

void Bundle::mount() {
    std::string_view all = mapIfBundle();
    if (all.empty()) return;
    std::string_view end = all.substr(all.size() - kEndBytes);
    all.remove_suffix(kEndBytes);
    takeBytes(all, takeNumber(end));
    mounted() = Bundle(fs::current_path(), all);
}

Bundle::Bundle(fs::path root, std::string_view entries) : root_(std::move(root)) {
    while (!entries.empty()) {
        const std::uint64_t nameBytes = takeNumber(entries);
        const std::uint64_t dataBytes = takeNumber(entries);
        const auto modified = static_cast<std::int64_t>(takeNumber(entries));
        const std::string_view name = takeBytes(entries, nameBytes);
        std::string_view data = takeBytes(entries, dataBytes);
        if (!name.empty()) entries_[keyFor(name)] = {data, modified, name.ends_with('/')};
        while (name.empty() && !data.empty()) {
            commandLine_.emplace_back(takeBytes(data, data.find('\0')));
            data.remove_prefix(1);
        }
    }
}

std::string Bundle::encodeEntry(std::string name, const Entry& entry) {
    if (entry.isFolder) name += '/';
    return bytesOfNumber(name.size()) + bytesOfNumber(entry.data.size()) +
           bytesOfNumber(static_cast<std::uint64_t>(entry.modified)) + name +
           std::string(entry.data);
}

std::string Bundle::encodeEnd(std::uint64_t programBytes) {
    return bytesOfNumber(programBytes) + std::string(kBundleMark);
}

fs::path Bundle::keyFor(const fs::path& path) const {
    fs::path full = (root_ / path).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

const Bundle::Entry* Bundle::find(const fs::path& path) const {
    if (isEmpty()) return nullptr;
    const auto found = entries_.find(keyFor(path));
    return found == entries_.end() ? nullptr : &found->second;
}

std::vector<std::string> Bundle::namesIn(const fs::path& folder) const {
    std::vector<std::string> names;
    if (isEmpty()) return names;
    const fs::path key = keyFor(folder);
    for (auto each = entries_.upper_bound(key);
         each != entries_.end() && each->first.native().starts_with(key.native()); ++each) {
        if (each->first.parent_path() == key) names.push_back(each->first.filename());
    }
    return names;
}

}  // namespace spyglass
