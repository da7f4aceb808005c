// Shares the VM's one CodeWatcher among breakpoints, coverage and traces of calls. Each chooses its
// points in a Code when that first runs, and again after any change. So they outlast a reload.
//
// While anyone watches, the JIT is suspended and every call has a frame.
#pragma once

#include <functional>
#include <vector>

#include "vm/vm.h"

namespace spyglass::debug {

class WatchClient {
public:
    using AddPoint = std::function<void(std::size_t instruction, std::size_t tag)>;

    WatchClient() = default;
    WatchClient(const WatchClient&) = delete;
    WatchClient& operator=(const WatchClient&) = delete;
    virtual ~WatchClient() = default;

    virtual void choose(Code& code, const AddPoint& add) = 0;

    /// The call is about to run that instruction. Answers as CodeWatcher::before() does.
    virtual Value reach(Activation call, std::size_t tag) = 0;
};

/// An extension of the Vm.
class Watch final : public CodeWatcher {
public:
    explicit Watch(Vm& vm) : vm_(vm) {}
    ~Watch() override = default;

    /// Adds or removes a client, or has it choose again. A client may do so while it is called.
    void set(WatchClient& client, bool isWatching);

    /// The process is about to go back to a call that has stopped, which must not stop it again.
    void passOnce(Activation stopped);

private:
    struct Pass {
        const Process* process;
        Pid pid;
        std::size_t offset;
    };

    Value before(Activation call) noexcept override;
    void choosePoints(Code& code);
    bool takePass(Activation call);

    Vm& vm_;
    std::vector<WatchClient*> clients_;
    std::vector<Pass> passes_;
};

/// The innermost call, from this one outwards, with which a debugger's own work begins, if any.
Activation findUnwatched(Activation call);

}  // namespace spyglass::debug
