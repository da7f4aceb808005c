// One whole VM. It shares nothing with any other, so two may run on two threads.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "vm/core/vm_core.h"
#include "vm/instrumentation.h"
#include "vm/jit/jit.h"
#include "vm/profiler/profiler.h"
#include "vm/value/value_analysis.h"
#include "vm/vm_roots.h"

namespace spyglass {

/// Why interpret() came back.
enum class Stop : std::uint8_t {
    MainEnded,
    Deadlock,  ///< The main process waits, and nothing can ever wake it.
    Exit,      ///< Guest code asked for it.
    Input,     ///< The descriptor is readable.
    UserInterrupt,
    Late,  ///< The run's time is up.
    Woken  ///< Only a Session answers this, when it has been woken.
};

/// What the caller of interpret() waits for, and what became of it.
struct RunState {
    Process* main = nullptr;
    std::optional<int> input;
    std::optional<Instant> until;

    /// What the running process has added to its stack, if that is deep.
    struct Descent {
        std::size_t depthAtLastPoll = 0;
        std::size_t countedBytes = 0;  ///< As work for the next minor collection.
        std::pair<Pid, std::int64_t> processAndScavenge;
    } descent;

    std::optional<Stop> stop;
    ExitReason exitReason = ExitReason::Normal;
    int exitStatus = 0;
};

class Vm final : public VmCore {
public:
    using VmCore::VmCore;
    ~Vm();

    /// Makes interpret() answer UserInterrupt. Safe from any thread, and from a signal handler.
    void interruptByUser() {
        attention.request(Request::UserInterrupt);
        eventLoop.wake();
    }

    /// The VM's one object of a type that it knows nothing of, which is made on first use: from the
    /// VM, if it takes one. They are destroyed before the rest of the VM, the newest first.
    template <typename Extension>
    Extension& extension() {
        if (auto* known = findExtension<Extension>()) return *known;
        std::shared_ptr<Extension> made;
        if constexpr (std::is_aggregate_v<Extension>) {
            made = std::make_shared<Extension>();
        } else {
            made = std::make_shared<Extension>(*this);
        }
        extensions_.emplace_back(&kKeyOf<Extension>, made);
        return *made;
    }

    /// The extension if it has been made, and otherwise null.
    template <typename Extension>
    [[nodiscard]] Extension* findExtension() const {
        for (const auto& [key, made] : extensions_) {
            if (key == &kKeyOf<Extension>) return static_cast<Extension*>(made.get());
        }
        return nullptr;
    }

    VmRoots allRoots{*this};
    Collector collector{
        heap, allRoots, clock, probes, [this](auto kind, Nanoseconds pause) {
            stalls.charge(kind == CollectionKind::Minor ? "minor collection" : "major collection");
            profiler.noteCollection(kind, pause);
            if (auto* observer = scheduler.requestObserver()) observer->noteCollection(pause);
        }};
    Profiler profiler{*this, [this] { instrumentation.update(); }};
    ValueAnalysis values{*this, [this] { instrumentation.update(); }};
    Instrumentation instrumentation{*this};
    Jit jit{*this, *this};
    RunState run;
    Value answer;                      ///< What the last main process answered.
    std::optional<Instant> startedAt;  ///< From the vm_start event until vm_stop.

private:
    template <typename Extension>
    static constexpr char kKeyOf = 0;

    std::vector<std::pair<const void*, std::shared_ptr<void>>> extensions_;
};

}  // namespace spyglass
