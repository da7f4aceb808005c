#pragma once

#include <cstddef>
#include <functional>

namespace spyglass {

/// Lets a long compilation give way. The compiler offers to at each token, each node of a tree and
/// each stretch of raw text. The function may suspend the compilation, or end it by throwing.
class YieldHook {
public:
    YieldHook() = default;

    /// The function must outlive the compilation.
    explicit YieldHook(const std::function<void()>& function) : function_(&function) {}
    explicit YieldHook(std::function<void()>&&) = delete;

    void offer() const {
        if (function_ != nullptr) (*function_)();
    }

    /// For a loop whose steps are too small to offer at each.
    void offerAt(std::size_t step) const {
        if (step % kStride == 0) offer();
    }

private:
    static constexpr std::size_t kStride = 4096;

    const std::function<void()>* function_ = nullptr;
};

}  // namespace spyglass
