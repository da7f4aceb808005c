// Where one isolate's busy time went between two looks of the live page, so that its rows add up.
#pragma once

#include <map>
#include <string>

#include "probes/events/hub.h"
#include "vm/base/batched.h"
#include "vm/base/paged_table.h"
#include "vm/scheduler/process.h"

namespace spyglass {
class Vm;
}

namespace spyglass::observe {

/// An extension of the Vm. While nobody looks, a process that ends costs it next to nothing.
class RecentWork final : private probes::Subscriber {
public:
    struct Ended {
        std::int64_t count = 0;
        Nanoseconds running{};
    };

    struct Window {
        Nanoseconds length{};
        Nanoseconds busy{};
        Nanoseconds living{};
        std::map<std::string, Ended> ended;  ///< By name.
    };

    explicit RecentWork(Vm& vm);
    ~RecentWork() override;

    /// Ends the window and begins the next, unless it has only just begun.
    Batched advance();

    [[nodiscard]] const Window& last() const { return last_; }

    /// In the last window.
    [[nodiscard]] Nanoseconds of(const Process& process) const;

private:
    struct Usage {
        Pid pid{};
        Nanoseconds before{};  ///< All that it had run when the window began.
        Nanoseconds recent{};
    };

    void hear(const probes::Firing& exit) override;
    [[nodiscard]] Usage usageOf(const Process& process) const;

    Vm& vm_;
    PagedTable<Usage> usages_;  ///< By the processes' places in their table.
    Window last_;
    std::map<std::string, Ended> ended_;
    std::size_t endedCount_ = 0;
    Instant since_;
    Nanoseconds idleBefore_;
};

}  // namespace spyglass::observe
