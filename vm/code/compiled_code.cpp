#include "vm/code/compiled_code.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace spyglass {
namespace {

std::size_t wholePages(std::size_t bytes) {
    const auto pageBytes = static_cast<std::size_t>(getpagesize());
    return (bytes + pageBytes - 1) / pageBytes * pageBytes;
}

}  // namespace

const char* textOf(Cause cause) {
    static constexpr std::array kTexts{
#define SPYGLASS_CAUSE_TEXT(name, text) text,
        SPYGLASS_EXIT_CAUSES(SPYGLASS_CAUSE_TEXT)
#undef SPYGLASS_CAUSE_TEXT
    };
    return kTexts.at(static_cast<std::size_t>(cause));
}

/// If all code began at one place in its page, it would crowd a few of the sets of the processor's
/// caches, and look alike to its branch predictor.
std::unique_ptr<MachineCode> MachineCode::map(std::span<const std::uint8_t> bytes,
                                              std::size_t number) {
    constexpr std::size_t kAlignment = 32;
    constexpr std::size_t kStride = 2'654'435'761;
    const std::size_t places = 1 + ((wholePages(bytes.size()) - bytes.size()) / kAlignment);
    return mapAt(number * kStride % places * kAlignment, bytes);
}

std::unique_ptr<MachineCode> MachineCode::mapAt(std::size_t offset,
                                                std::span<const std::uint8_t> bytes) {
    const std::size_t size = wholePages(bytes.size());
    std::unique_ptr<MachineCode> made(new MachineCode);
    void* pages = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) return nullptr;
    made->pages_ = {static_cast<std::uint8_t*>(pages), size};
    made->bytes_ = made->pages_.subspan(offset, bytes.size());
    std::ranges::copy(bytes, made->bytes_.begin());
    return mprotect(pages, size, PROT_READ | PROT_EXEC) == 0 ? std::move(made) : nullptr;
}

MachineCode::~MachineCode() {
    if (!pages_.empty()) munmap(pages_.data(), pages_.size());
}

/// A copy takes the place of the pages, so a refusal halfway leaves them as they were.
bool MachineCode::exchange(std::span<Patch> patches) try {
    std::vector<std::uint8_t> changed(bytes_.begin(), bytes_.end());
    std::vector<Patch> undoing(patches.begin(), patches.end());
    for (Patch& patch : undoing) {
        std::swap_ranges(patch.bytes.begin(), patch.bytes.begin() + patch.size,
                         changed.begin() + patch.offset);
    }
    const auto copy = mapAt(static_cast<std::size_t>(bytes_.data() - pages_.data()), changed);
    if (copy == nullptr || mremap(copy->pages_.data(), pages_.size(), pages_.size(),
                                  MREMAP_MAYMOVE | MREMAP_FIXED, pages_.data()) == MAP_FAILED) {
        return false;
    }
    copy->pages_ = {};
    std::ranges::copy(undoing, patches.begin());
    return true;
} catch (const std::bad_alloc&) {
    return false;
}

}  // namespace spyglass
