#pragma once

#include "core/base/search_worker.h"
#include "core/formats/tbp/tbp_host.h"
#include "participant.h"

namespace luofang {

/// A program that speaks the Tetris Bot Protocol, under rules that pass `tbp::checkRules`. It runs
/// from `prepare` until this is destroyed or it misbehaves. Where the clock waits for it, it is
/// suspended between its moves.
class ProgramPlayer : public Participant {
public:
    /// `time` is its thinking time for a piece.
    ProgramPlayer(QString command, Millis time, tbp::Patience patience = {});
    ~ProgramPlayer() override;

    [[nodiscard]] QString name() const override { return m_host ? m_host->name() : m_command; }
    [[nodiscard]] Role role() const override { return {Role::Kind::Program}; }
    void prepare(const Rules& rules) override;
    [[nodiscard]] bool isReady() const override { return m_host && m_host->isReady(); }
    [[nodiscard]] bool isBroken() const override { return m_host && m_host->hasFailed(); }
    [[nodiscard]] bool choosesMoves() const override { return true; }
    void choose(const MoveRequest& request) override;
    void rest() override;
    void freeze() override;
    /// Quick, but slow enough for the eye to follow.
    [[nodiscard]] Time keyGap() const override { return Millis{12}; }

private:
    void judge(const tbp::Suggestion& suggestion);

    QString m_command;
    Millis m_time;
    tbp::Patience m_patience;
    std::unique_ptr<tbp::Host> m_host;
    std::optional<MoveRequest> m_request;
    QString m_failure; ///< told again if it is asked after breaking down
    QElapsedTimer m_sinceRequest;
    bool m_clockWaits = false;
    SearchWorker m_worker;
};

} // namespace luofang
