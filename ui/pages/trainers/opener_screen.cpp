#include "opener_screen.h"

#include "core/book/own_openers.h"
#include "core/coach/turn.h"
#include "core/store/settings_store.h"
#include "opener_words.h"
#include "ui/audio/audio.h"
#include "ui/kit/theme.h"
#include "ui/text/names.h"

#include <QComboBox>

namespace luofang {

OpenerScreen::OpenerScreen(SettingsStore& settings, Audio& audio, TrainingLog& log, QWidget* parent)
    : TrainerScreen(settings, audio, log, parent), m_help(sideControl<QComboBox>("help"))
{
    addChoice(*m_help, indexOf(OpenerHelp::None) + 1);
    addToLegend(Action::Undo);
    stage().view().setFigures([this](const Game&) { return figures(); });

    connect(m_help, &QComboBox::activated, this, [this](int index) {
        this->log([index](TrainingRecord& kept) { kept.help = static_cast<OpenerHelp>(index); });
        refresh();
    });
    connect(&sandbox(), &Sandbox::happened, this, [this] {
        if (!m_clock.isValid())
            m_clock.start();
    });
    connect(&sandbox(), &Sandbox::placed, this, &OpenerScreen::onPlaced);
    connect(&settings, &SettingsStore::changed, this, &OpenerScreen::refresh);
    whenTranslated(this, [this] {
        const QStringList helps{tr("Help that fades"), tr("Always the whole outline"),
                                tr("Always the next piece"), tr("No help")};
        for (int i = 0; i < m_help->count(); ++i)
            m_help->setItemText(i, helps[i]);
        m_help->setAccessibleName(tr("Help"));
        refresh();
    });
}

void OpenerScreen::train(const QString& id)
{
    open(Choice::One, id);
}

void OpenerScreen::trainMine()
{
    open(Choice::Mine);
}

void OpenerScreen::trainWeak()
{
    open(Choice::Weak);
}

void OpenerScreen::open(Choice choice, const QString& id)
{
    m_choice = choice;
    m_id = id;
    m_dealtIds.clear();
    m_steps.clear();
    m_help->setCurrentIndex(static_cast<int>(record().help));
    sandbox().reset(freshSetup());
    deal();
}

QStringList OpenerScreen::chosenIds()
{
    const std::shared_ptr<const Book> book = playersBook();
    QStringList ids = m_choice == Choice::Mine   ? record().myOpeners()
                      : m_choice == Choice::Weak ? record().dueOpeners()
                                                 : QStringList{m_id};
    ids.removeIf([&](const QString& id) { return book->opener(id.toStdString()) == nullptr; });
    if (m_choice != Choice::Weak || ids.empty())
        return ids;
    // They take turns, which is harder than one at a time and stays longer.
    m_id = ids[ids.first() == m_id && ids.size() > 1 ? 1 : 0];
    return {m_id};
}

void OpenerScreen::deal()
{
    settle();
    setPhase(Phase::Dealing);
    const QStringList ids = chosenIds();
    if (ids.empty()) {
        emit left();
        return;
    }
    if (std::exchange(m_dealtIds, ids) != ids) {
        const std::shared_ptr<const Book> book = playersBook();
        std::vector<Opener> openers;
        for (const QString& id : ids)
            openers.push_back(*book->opener(id.toStdString()));
        m_repertoire = std::make_shared<Repertoire>(openers);
    }
    m_worker.run([repertoire = m_repertoire, setup = freshSetup()](
                     const auto& cancelled) { return Rehearsal(repertoire, setup, &cancelled); },
                 [this](const Rehearsal& dealt) {
                     m_steps = {dealt};
                     m_isConcluded = false;
                     m_wasHelped = false;
                     m_sawNothing = true;
                     startAttempt();
                 });
    refresh();
}

void OpenerScreen::tryAgain()
{
    // Pieces that have been played once no longer test anything.
    m_wasHelped |= m_steps.size() > 1;
    settle();
    m_steps.erase(m_steps.begin() + 1, m_steps.end());
    startAttempt();
}

void OpenerScreen::startAttempt()
{
    m_before = {};
    m_moreHelp.reset();
    m_clock.invalidate();
    begin(rehearsal().setup());
    if (rehearsal().isOver()) {
        setPhase(Phase::Over);
        m_result->say([] { return tr("No bag was found that allows this opener."); },
                      Remark::Tone::Bad);
    }
    refresh();
}

void OpenerScreen::onPlaced(const Event& locked)
{
    const int previews = stage().view().previewsUnder(sandbox().rules());
    const PracticeTree& tree = sandbox().tree();
    const int inSight = previews + (tree.line()[tree.index() - 1]->position.hold ? 2 : 1);
    noteHelp();
    Rehearsal next = rehearsal();
    if (const std::optional<Slip> slip = next.play(placementOf(locked), inSight)) {
        onSlip(*slip, locked);
        return;
    }
    m_steps.push_back(std::move(next));
    m_moreHelp.reset();
    m_result->clear();
    stage().setMarks(PracticeStage::Layer::Drill, {});
    // A form that the hidden pieces cut short is no slip, but less than a bag of it is no success.
    if (rehearsal().isBuilt() ||
        (rehearsal().isOver() && rehearsal().placed() >= pieceTypeCount - 1))
        conclude(true);
    if (rehearsal().isOver() || sandbox().game().isOver())
        finish();
    refresh();
}

void OpenerScreen::onSlip(const Slip& slip, const Event& locked)
{
    conclude(false);
    settle();
    sandbox().rewindTo(rehearsal().placed());
    m_moreHelp = OpenerHelp::NextPiece;
    stage().audio().play(Sound::Failure);
    stage().setMarks(PracticeStage::Layer::Drill, {wrongMark(locked.cells)});
    m_result->say([slip] { return OpenerWords::reason(slip); }, Remark::Tone::Bad);
    refresh();
}

void OpenerScreen::conclude(bool isBuilt)
{
    if (!std::exchange(m_isConcluded, true)) {
        const Millis took{m_clock.isValid() ? m_clock.elapsed() : 0};
        m_unlogged = {openerId(), {isBuilt, m_wasHelped, rehearsal().placed(), took, m_sawNothing}};
    }
}

void OpenerScreen::finish()
{
    settle();
    setPhase(Phase::Over);
    stage().audio().play(Sound::Success);
    const QString id = openerId();
    m_result->say(
        [id, isBuilt = rehearsal().isBuilt(), isClear = rehearsal().hasCleared(),
         attack = sandbox().tally().attack] {
            return (!isBuilt     ? tr("%1 is right as far as these pieces go.")
                    : isClear    ? tr("%1 and a perfect clear: %n row(s) sent.", nullptr, attack)
                    : attack > 0 ? tr("%1 is built: %n row(s) sent.", nullptr, attack)
                                 : tr("%1 is built."))
                .arg(openerName(id.toStdString()));
        },
        Remark::Tone::Good);
}

void OpenerScreen::settle()
{
    if (const std::optional<Outcome> outcome = std::exchange(m_unlogged, std::nullopt)) {
        log([&](TrainingRecord& kept) {
            kept.editOpener(outcome->id).add(outcome->attempt, QDateTime::currentDateTimeUtc());
        });
    }
}

void OpenerScreen::noteHelp()
{
    m_wasHelped |= help() < m_before.help();
    m_sawNothing &= help() == OpenerHelp::None;
}

void OpenerScreen::hint()
{
    m_moreHelp = help() == OpenerHelp::None ? OpenerHelp::NextPiece : OpenerHelp::Outline;
    noteHelp();
    stage().audio().play(Sound::Hint);
    refresh();
}

void OpenerScreen::command(Action action)
{
    if (action != Action::Undo || phase() == Phase::Dealing || m_steps.size() < 2 ||
        sandbox().game().state().holdUsed) {
        TrainerScreen::command(action);
        return;
    }
    m_wasHelped = true;
    m_steps.pop_back();
    setPhase(Phase::Playing);
    sandbox().rewindTo(rehearsal().placed());
    refresh();
}

QString OpenerScreen::openerId() const
{
    return m_steps.empty() ? m_id : QString::fromStdString(rehearsal().opener().id);
}

OpenerHelp OpenerScreen::help() const
{
    const OpenerHelp usual = record().help == OpenerHelp::Fading ? m_before.help() : record().help;
    return std::min(usual, m_moreHelp.value_or(usual));
}

std::vector<Mark> OpenerScreen::helpMarks() const
{
    std::vector<Placement> outline = rehearsal().outline();
    if (help() != OpenerHelp::Outline)
        outline.resize(std::min<std::size_t>(outline.size(), help() == OpenerHelp::None ? 0 : 1));
    const bool fades = record().help == OpenerHelp::Fading && !m_moreHelp;
    std::vector<Mark> marks;
    for (const Placement& move : outline) {
        Mark mark = pieceMark(move.type, move.cells,
                              marks.empty() ? QString(letterOf(move.type)) : QString());
        mark.color = mixed(currentTheme().well, mark.color, fades ? m_before.helpStrength() : 1);
        mark.style = marks.empty() ? Mark::Style::Tint : Mark::Style::Outline;
        marks.push_back(std::move(mark));
    }
    return marks;
}

QString OpenerScreen::briefText() const
{
    if (phase() == Phase::Dealing)
        return {};
    if (phase() == Phase::Over)
        return OpenerWords::standing(record().opener(openerId()));
    if (rehearsal().waitsForSpin())
        return tr("Spin the T in when it comes. Until then, stack beside its slot.");
    if (rehearsal().aimsAtClear() && rehearsal().isSetUp())
        return tr("Go on to the perfect clear.");
    switch (help()) {
    case OpenerHelp::None:
        return tr("Build it from memory. %1 gives a hint.").arg(stage().keyName(Action::Hint));
    case OpenerHelp::NextPiece: return tr("Place the marked piece, with a hold if need be.");
    default:
        return tr(
            "Fill the outline, beginning with the marked piece. Any form of the opener counts.");
    }
}

void OpenerScreen::refresh()
{
    const bool isPlaying = phase() == Phase::Playing;
    if (m_before.id != openerId())
        m_before = record().opener(openerId());
    // To see which one fits is part of the exercise.
    const bool isSecret = m_choice == Choice::Mine && phase() != Phase::Over &&
                          (!isPlaying || help() == OpenerHelp::None);
    setTitle(isSecret ? tr("Whichever fits") : openerName(openerId().toStdString()));
    m_brief->say(briefText(), Remark::Tone::Muted);
    stage().setMarks(PracticeStage::Layer::Target, isPlaying ? helpMarks() : std::vector<Mark>());
}

QList<Figure> OpenerScreen::figures() const
{
    if (m_choice == Choice::Mine && phase() != Phase::Over)
        return {};
    const OpenerRecord kept = record().opener(openerId());
    return {{tr("Built"), QString("%1/%2").arg(kept.successes).arg(kept.attempts)},
            {tr("Pieces/s"), kept.pace > 0 ? Names::decimal(kept.pace, 2) : "–"}};
}

} // namespace luofang
