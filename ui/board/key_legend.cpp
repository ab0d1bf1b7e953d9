#include "key_legend.h"

#include "core/game/game.h"
#include "ui/input/key_labels.h"
#include "ui/input/player_input.h"
#include "ui/text/names.h"

namespace luofang {

Bindings soloBindings(const Settings& settings)
{
    return settings.look.sideways ? turnedSideways(settings.controls.keys) : settings.controls.keys;
}

QList<LegendPanel::Entry> legendOf(const Settings& settings, const Setup& setup,
                                   const QList<Action>& actions, int keysEach)
{
    Bindings bindings = soloBindings(settings);
    if (!keyWorks(setup, Key::HardDrop))
        bindings[indexOf(Action::Pause)] =
            bindings[indexOf(Action::HardDrop)] + bindings[indexOf(Action::Pause)];

    QList<Action> shown = actions;
    shown.removeIf(
        [&](Action action) { return keyOf(action) && !keyWorks(setup, *keyOf(action)); });
    const bool hasRoom = shown.size() < actions.size();
    for (const Action action : {Action::Restart, Action::Leave}) {
        if (hasRoom && !shown.contains(action))
            shown.append(action);
    }
    const auto isTurn = [](Action action) { return keyOf(action) && turnOf(*keyOf(action)); };
    const bool hasLoneTurn = hasRoom && std::ranges::count_if(shown, isTurn) == 1;

    QList<LegendPanel::Entry> entries;
    for (const Action action : shown) {
        const QStringList& names = bindings[indexOf(action)];
        QStringList keys;
        for (const QString& name : hasLoneTurn&& isTurn(action) ? names : names.mid(0, keysEach))
            keys.append(keyLabel(name));
        if (!keys.isEmpty())
            entries.append({keys, Names::action(action)});
    }
    return entries;
}

} // namespace luofang
