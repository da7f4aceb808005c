// `trace --calls`: a line for each call of the chosen methods, and one for its end.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "runtime/inspect/debug/watch.h"

namespace spyglass::debug {

struct CallTraceRequest {
    std::string patterns;  ///< A line for each.
    bool showsValues = false;
    bool asJson = false;
    std::int64_t limit = 0;  ///< Of calls. With 0 there is none.

    // The traces of several isolates share these.
    Instant start;
    std::shared_ptr<std::atomic<std::int64_t>> count =
        std::make_shared<std::atomic<std::int64_t>>();
};

/// It traces from when it is made, on the VM's thread, and costs nothing once it has ended.
class CallTrace final : public WatchClient {
public:
    enum class News : std::uint8_t {
        Line,
        Full,  ///< It takes no more calls, and waits for the ends of those that it has shown.
        Ended
    };
    using Sink = std::function<void(News, std::string_view line)>;

    CallTrace(Vm& vm, CallTraceRequest request, Sink sink);
    ~CallTrace() override { watch_.set(*this, false); }

private:
    struct OpenCall {
        std::size_t offset;
        std::string name;
        Instant start;
    };

    struct Calls {
        const Process* process = nullptr;
        std::vector<OpenCall> open;
    };

    void choose(Code& code, const AddPoint& add) override;
    Value reach(Activation call, std::size_t tag) override;
    void begin(Activation call);
    void leaveDownTo(Activation call, Value answer);
    void end(Pid pid, std::optional<Value> answer);
    void forgetEndedProcesses();
    [[nodiscard]] bool isFull() const {
        return request_.limit > 0 && *request_.count >= request_.limit;
    }
    [[nodiscard]] std::string headOf(Pid pid, Instant now) const;

    Vm& vm_;
    Watch& watch_;
    CallTraceRequest request_;
    Sink sink_;
    std::size_t sweepSize_ = 0;
    std::map<Pid, Calls> calls_;
};

}  // namespace spyglass::debug
