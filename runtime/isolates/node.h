// What the isolates of one program share. Any thread may use all of it.
//
// A Node's lock is taken before a Port's, and several Ports' only under the Node's.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <thread>

#include "runtime/isolates/code_image.h"
#include "vm/base/batched.h"

namespace spyglass::isolates {

using IsolateId = std::int64_t;

/// What goes before a parcel in an isolate's queue.
struct Letter {
    enum class Kind : std::uint8_t {
        Mail,  ///< For the mailbox of the process whose pid is the subject.
        Note,  ///< A block, which the isolate's postman evaluates.
        Code,  ///< Its attachments are a CodeImage and a ClassState.
        Ended  ///< The subject is an isolate, and the id its exit status, or -1 if it did not exit.
    };

    Kind kind = Kind::Note;
    std::int64_t subject = 0;
    Pid sender{};
    std::int64_t id = 0;
    std::int64_t sentAt = 0;  ///< 0 unless a tracer was listening.
    std::uint32_t wordCount = 0;
    std::uint32_t attachmentCount = 0;
};

/// The way to one isolate.
class Port {
public:
    /// Answers false if the isolate has ended.
    bool post(Letter letter, ParcelView parcel);

    /// Whether so much is waiting that a sender should.
    [[nodiscard]] bool isCrowded() const { return isCrowded_.load(std::memory_order_relaxed); }

    /// Answers false, and does nothing, unless the isolate is running.
    bool run(std::function<bool(Vm&, Batch&)> chore);

    /// Ends the isolate at its next poll, with no unwinding.
    void kill();

    // For the isolate's own thread.

    void open(Vm& vm, Chores::Chore onPost, std::function<void()> kill);
    void close();

    /// Trades an empty queue for what has come. If that is nothing, the next post runs `onPost`.
    void take(Parcel& letters);

    /// It can do nothing until a letter comes. Answers false if one has.
    bool beQuiet();
    [[nodiscard]] bool isQuiet();

private:
    friend class Node;

    bool postLocked(Letter letter, ParcelView parcel);

    std::mutex mutex_;
    Parcel waiting_;
    std::atomic<bool> isCrowded_ = false;
    Vm* vm_ = nullptr;
    Chores::Chore onPost_;
    std::function<void()> kill_;
    bool wantsWaking_ = false;
    bool isQuiet_ = false;
    bool isKilled_ = false;
    bool isClosed_ = false;
};

/// An observer's part in every isolate but its own, those that start later included. Both methods
/// are called on the thread of the VM that they are given, and several threads may call at once.
class Companion {
public:
    Companion() = default;
    Companion(const Companion&) = delete;
    Companion& operator=(const Companion&) = delete;
    virtual ~Companion() = default;

    virtual void join(Vm& vm) = 0;

    /// The companion has been dismissed, or the isolate is ending.
    virtual Batched leave(Vm& vm) = 0;
};

class Node {
public:
    static constexpr std::size_t kMostIsolates = 1024;
    using Ports = std::map<IsolateId, std::shared_ptr<Port>>;

    /// Runs a new isolate to its end, and answers its exit status, or -1.
    using Body = std::function<int(IsolateId, const std::shared_ptr<Port>&)>;

    Node() { ports_[0] = std::make_shared<Port>(); }

    /// The isolate's first letter has the code and that state. Throws std::runtime_error.
    IsolateId start(Body body, const ImagePointer& image, Attachment state);

    /// Kills every isolate but the main one, and waits for their threads.
    void end();

    /// Null if it has ended.
    std::shared_ptr<Port> portOf(IsolateId id);
    Ports ports();

    /// Every isolate has it in its queue before any can act on it, so none hears from a newer one
    /// first.
    void publish(const ImagePointer& image, const Attachment& state);

    const ClassKey* intern(ClassKey key);

    void setName(const std::string& name, Pid pid, bool isHeld);

    /// Of several, the one in the oldest isolate.
    std::optional<Pid> holderOf(const std::string& name);
    std::vector<std::string> names();

    void add(const std::shared_ptr<Companion>& companion);
    void remove(const std::shared_ptr<Companion>& companion);
    std::vector<std::shared_ptr<Companion>> companions();

private:
    void noteEnd(IsolateId id, int status);

    std::mutex mutex_;
    Ports ports_;
    std::map<IsolateId, std::thread> threads_;
    IsolateId lastId_ = 0;
    bool isEnding_ = false;
    ImagePointer image_;
    std::set<ClassKey> keys_;
    std::set<std::pair<std::string, Pid>> names_;
    std::vector<std::shared_ptr<Companion>> companions_;
};

}  // namespace spyglass::isolates
