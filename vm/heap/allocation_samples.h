// Which processes made what is alive, as far as a sample can tell. The sample costs nothing: it is
// the object that fills the nursery, which stands for all of that, and each one too large for it.
#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "vm/base/budget.h"
#include "vm/object/object.h"

namespace spyglass {

class AllocationSamples {
public:
    struct Sample {
        Object* object;
        std::size_t bytes;
        std::int64_t pid;
    };

    void add(const Sample& sample);

    /// Call this once the live young objects are copied, while the dead ones can still be read.
    void followSurvivors();

    /// See eraseSome().
    bool dropUnmarked(std::size_t& cursor, Budget& budget);

    [[nodiscard]] std::unordered_map<std::int64_t, std::size_t> oldBytesByPid() const;

private:
    std::vector<Sample> young_;
    std::deque<Sample> old_;
};

}  // namespace spyglass
