// One isolate's end of the Node. It belongs to the VM's thread, and is the other half of
// stdlib/isolates/IsolatePost.st, whose process takes the letters in.
#pragma once

#include "runtime/isolates/node.h"
#include "runtime/loader/code_changes.h"

namespace spyglass::isolates {

/// An extension of the Vm, with which a Session says how to make another like it.
struct Launcher {
    std::function<int(const std::shared_ptr<Node>&, IsolateId, const std::shared_ptr<Port>&,
                      std::size_t maxHeapBytes)>
        run;
};

/// An extension of the Vm. As it is made, it is the main isolate of a Node of its own.
class Member {
public:
    explicit Member(Vm& vm);
    Member(const Member&) = delete;
    Member& operator=(const Member&) = delete;
    ~Member();

    /// Makes a new VM an isolate of another's Node, until leave().
    void enter(std::shared_ptr<Node> node, IsolateId id, std::shared_ptr<Port> port,
               std::function<void()> kill);
    void leave();

    [[nodiscard]] IsolateId id() const { return id_; }
    [[nodiscard]] Node& node() const { return *node_; }
    [[nodiscard]] const std::shared_ptr<Node>& sharedNode() const { return node_; }
    [[nodiscard]] KnownProcesses& processes() { return processes_; }

    /// Throws std::runtime_error.
    IsolateId start(std::size_t maxHeapBytes);

    // These two throw CopyError.

    /// Answers false if the receiver's isolate is crowded, and the sender can wait.
    bool sendMail(Pid receiver, Value message);

    /// Answers false if the isolate has ended.
    bool sendNote(IsolateId receiver, Value block);

    /// In the main isolate, has the others install its classes, if those have changed.
    void shareCode();

    /// Has those isolates take copies of this one's class variables again.
    void shareState(std::span<const IsolateId> receivers);

    /// Why the last code could not be installed here, or nothing.
    [[nodiscard]] const std::string& codeProblem() const { return codeProblem_; }

    /// Delivers some mail. Answers nil if there may be more, true if it should rest a moment, false
    /// if it now waits, or else an Array for the postman: the tables to rehash, what the letter is,
    /// and its parts.
    Value receive(std::optional<Instant> deadline);

    /// Drops the letter that receive() has no room for, and answers the isolate that sent it.
    std::optional<IsolateId> skip();

    /// For the mail that receive() last answered.
    void deliverHeld(Value message);

    /// Answers whether only a letter could give this isolate work. In the main one: and none can
    /// come. Then the semaphore is signalled when that changes.
    bool isStuck(Value semaphore);

    /// The id that a message had in the isolate that sent it, while a tracer listens.
    std::optional<std::int64_t> takeForeignId(MessageId id);

    void take(const std::shared_ptr<Companion>& companion);
    Batched drop(std::shared_ptr<Companion> companion);

private:
    [[nodiscard]] Letter nextLetter() const;
    void pass(const Letter& letter);
    Port* portOf(IsolateId id);
    const Parcel& pack(Value value);
    void noteCodeChanges();
    Value open(const Letter& letter, ParcelView parcel);
    Value installCode(ParcelView parcel);
    Value forPostman(std::string_view kind, Value first, Value second = Value::nil());
    void deliver(const Letter& letter, Value message);
    void wakePostman();
    void dropCompanions();

    Vm& vm_;
    std::shared_ptr<Node> node_ = std::make_shared<Node>();
    IsolateId id_ = 0;
    std::shared_ptr<Port> port_ = node_->portOf(0);
    Node::Ports peers_;
    KnownProcesses processes_{vm_};
    Packer packer_;
    Unpacker unpacker_{vm_, processes_};

    CodeChanges& changes_ = vm_.extension<CodeChanges>();
    std::int64_t knownChanges_ = -1;
    bool hasUnsharedCode_ = true;
    ImagePointer image_;
    std::set<std::string> sharedVariables_;
    std::string codeProblem_;

    Parcel letters_;
    std::size_t nextWord_ = 0;
    std::size_t nextAttachment_ = 0;
    std::size_t mailCount_ = 0;  ///< Since the queue was last taken.
    Letter held_;
    WaitId postman_;
    Root doze_;
    std::map<MessageId, std::int64_t> foreignIds_;
    std::vector<std::shared_ptr<Companion>> companions_;
};

}  // namespace spyglass::isolates
