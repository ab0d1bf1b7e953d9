#include "hint_marker.h"

#include "core/match/game_controller.h"
#include "core/store/game_record.h"
#include "core/store/settings_store.h"
#include "ui/audio/audio.h"
#include "ui/board/game_view.h"
#include "ui/input/key_labels.h"
#include "ui/kit/theme.h"

namespace luofang {

HintMarker::HintMarker(GameController& controller, GameView& view, const SettingsStore& settings,
                       Audio& audio)
    : m_controller(controller), m_view(view), m_settings(settings), m_audio(audio)
{
    connect(&m_finder, &HintFinder::found, this, &HintMarker::show);
    connect(&controller, &GameController::started, this, &HintMarker::clear);
    connect(&controller, &GameController::gameEnded, this, &HintMarker::clear);
    connect(&controller, &GameController::happened, this, [this](Seat seat, const Event& event) {
        if (seat == 0 && (event.kind == EventKind::Locked || event.kind == EventKind::Emptied))
            clear();
    });
}

void HintMarker::ask()
{
    if (m_controller.state() != GameController::State::Running || !m_controller.game().piece())
        return;
    if (const Game& game = m_controller.game(); !game.stats().assisted && mayRank(game.setup()))
        m_view.say(tr("With a hint, this game will not rank."));
    m_controller.markAssisted();
    m_finder.find(m_controller.game());
}

void HintMarker::show(const std::vector<Candidate>& candidates)
{
    if (candidates.empty() || !m_controller.isInPlay())
        return;
    const Placement& best = candidates.front().placement;
    // A hint for the other piece carries the hold key's name.
    const bool holds = best.type != m_controller.game().state().piece.type;
    const QString holdKey = keysLabel(m_settings.get().controls.keys, Action::Hold, 1).left(1);
    Mark mark = pieceMark(best.type, best.cells, holds ? holdKey : QString());
    mark.color = currentTheme().better;
    m_view.board()->setMarks({mark});
    m_audio.play(Sound::Hint);
}

void HintMarker::clear()
{
    m_finder.cancel();
    m_view.board()->setMarks({});
}

} // namespace luofang
