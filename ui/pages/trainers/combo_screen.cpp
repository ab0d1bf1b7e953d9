#include "combo_screen.h"

#include "core/training/four_wide.h"
#include "ui/audio/audio.h"
#include "ui/text/names.h"

namespace luofang {

ComboScreen::ComboScreen(SettingsStore& settings, Audio& audio, TrainingLog& log, QWidget* parent)
    : TrainerScreen(settings, audio, log, parent)
{
    stage().view().setFigures([this](const Game&) {
        return QList<Figure>{{tr("Combo"), Names::number(m_combo)},
                             {tr("Best"), Names::number(std::max(m_unaided, record().bestCombo))}};
    });
    connect(&sandbox(), &Sandbox::placed, this, &ComboScreen::onPlaced);
    m_brief->say(
        [] {
            return tr(
                "This is the well between two endless walls. Clear a line with every piece, and "
                "leave three cells that suit the next.");
        },
        Remark::Tone::Muted);
    whenTranslated(this, [this] { setTitle(tr("4-wide")); });
}

void ComboScreen::deal()
{
    settle();
    m_counts = true;
    startOn(fourWideSetup(freshSetup()));
}

void ComboScreen::tryAgain()
{
    settle();
    m_counts &= m_combo == 0 && phase() == Phase::Playing;
    startOn(Setup(m_setup));
}

void ComboScreen::startOn(const Setup& setup)
{
    m_setup = setup;
    m_combo = 0;
    m_unaided = 0;
    begin(setup);
    m_games = {turnStart()};
    m_played.clear();
}

void ComboScreen::onPlaced(const Event& locked)
{
    m_played.push_back(locked.cells);
    if (locked.lock.clear.lines == 0) {
        onBroken();
        return;
    }
    ++m_combo;
    m_unaided += m_counts ? 1 : 0;
    m_games.push_back(turnStart());
    if (m_games.size() > Abilities::maxPreviews + 1) {
        m_games.erase(m_games.begin());
        m_played.erase(m_played.begin());
    }
    stage().setMarks(PracticeStage::Layer::Drill, {});
}

/// Shows the last move at which the pieces in sight allowed a longer combo.
void ComboScreen::onBroken()
{
    const bool isRecord = m_unaided > record().bestCombo;
    settle();
    setPhase(Phase::Over);
    stage().audio().play(isRecord ? Sound::Success : Sound::Failure);
    int back = 0;
    for (; back < std::ssize(m_games); ++back) {
        const std::size_t move = m_games.size() - 1 - back;
        if (const auto line = longestCombo(m_games[move]); std::ssize(line) > back) {
            showMistake(m_games[move], m_played[move], starMark(line[0].type, line[0].cells));
            break;
        }
    }
    m_result->say(
        [isRecord, back, combo = m_combo, hadWay = stage().showsStill()] {
            const QString count = isRecord ? tr("%n clear(s) in a row: your best.", nullptr, combo)
                                           : tr("%n clear(s) in a row.", nullptr, combo);
            return count + '\n' +
                   (!hadWay     ? tr("The pieces in sight allowed no more.")
                    : back == 0 ? tr("The star marks a move that went on.")
                                : tr("%n move(s) earlier, the star would have led further.",
                                     nullptr, back));
        },
        isRecord ? Remark::Tone::Good : Remark::Tone::Plain);
}

void ComboScreen::hint()
{
    m_counts = false;
    stage().audio().play(Sound::Hint);
    if (const std::vector<Placement> line = longestCombo(sandbox().game()); line.empty())
        m_result->say([] { return tr("Neither piece can clear a line here."); });
    else
        stage().setMarks(PracticeStage::Layer::Drill, {starMark(line[0].type, line[0].cells)});
}

void ComboScreen::settle()
{
    if (m_unaided > record().bestCombo)
        log([this](TrainingRecord& kept) { kept.bestCombo = std::max(kept.bestCombo, m_unaided); });
}

} // namespace luofang
