// This program's operator new, and the malloc of the VM's own code, can be made to fail.
#pragma once

#include <cstdint>

namespace spyglass::test {

/// While it lives, the other threads share one count of allocations. They get `allowed` of them,
/// then `failing` fail, and then all is well again.
class FailingAllocations {
public:
    FailingAllocations(std::int64_t allowed, std::int64_t failing);
    FailingAllocations(const FailingAllocations&) = delete;
    FailingAllocations& operator=(const FailingAllocations&) = delete;
    ~FailingAllocations();

    [[nodiscard]] static bool hasAnyFailed();

    /// The calling thread's allocations are neither counted nor failed while it is spared.
    static void setSpared(bool isNowSpared);
};

}  // namespace spyglass::test
