#include "window/settings/LookTab.h"

#include "data/storage/Preferences.h"
#include "game/core/Notation.h"
#include "ui_LookTab.h"
#include "window/kit/Appearance.h"
#include "window/text/LookTexts.h"

namespace fangkuai {
namespace {

/// Returns a scene that shows every piece, some garbage and, if asked for, a ghost.
Scene sampleScene(bool withGhost)
{
    const std::array<std::string, 5> rows{".........I", "J......OOI", "JJJ...LOOI", "ZZ..LLLSSI", "XZZ.XXSSXX"};
    const Game game(modernRules(), {.board = boardOf(rows).value_or(Board()), .queue = {{PieceType::T, 0}}});
    Scene scene = Scene::of(game, withGhost);
    scene.shape.hasPanels = false;
    return scene;
}

} // namespace

LookTab::LookTab(Preferences& preferences, const Appearance& appearance, QWidget* parent)
    : QWidget(parent), preferences_(preferences), appearance_(appearance), ui_(std::make_unique<Ui::LookTab>())
{
    ui_->setupUi(this);
    setFocusProxy(ui_->theme);
    for (const ThemeChoice theme : allThemes)
        ui_->theme->addItem(LookTexts::theme(theme));
    switches_ = {
        {ui_->ghost, &Options::ghost},       {ui_->colourBlind, &Options::colourBlind},
        {ui_->patterns, &Options::patterns}, {ui_->reducedMotion, &Options::reducedMotion},
        {ui_->muted, &Options::muted},       {ui_->music, &Options::music},
    };
    showOptions();

    for (const auto& each : std::as_const(switches_))
        connect(each.first, &QCheckBox::toggled, this, [this, each](bool on) { preferences_.set(each.second, on); });
    connect(ui_->theme, &QComboBox::currentIndexChanged, this,
            [this](int index) { preferences_.set(&Options::theme, allThemes.at(index)); });
    connect(ui_->volume, &QSlider::valueChanged, this,
            [this](int volume) { preferences_.set(&Options::volume, volume); });
    connect(ui_->musicVolume, &QSlider::valueChanged, this,
            [this](int volume) { preferences_.set(&Options::musicVolume, volume); });
    connect(ui_->legend, &QCheckBox::clicked, this,
            [this](bool on) { preferences_.set(&Options::legend, on ? LegendChoice::Shown : LegendChoice::Hidden); });
    connect(&appearance, &Appearance::changed, this, &LookTab::showOptions);
}

LookTab::~LookTab() = default;

void LookTab::restoreDefaults()
{
    preferences_.change([this](Options& options) {
        const Options defaults;
        options.theme = defaults.theme;
        options.volume = defaults.volume;
        options.musicVolume = defaults.musicVolume;
        options.legend = defaults.legend;
        for (const auto& [box, option] : std::as_const(switches_))
            options.*option = defaults.*option;
    });
}

void LookTab::showOptions()
{
    const Options& options = preferences_.options();
    ui_->theme->setCurrentIndex(static_cast<int>(indexOf(options.theme)));
    ui_->volume->setValue(options.volume);
    ui_->musicVolume->setValue(options.musicVolume);
    ui_->musicVolume->setEnabled(options.music);
    ui_->legend->setChecked(options.showsLegend(options.lastGame));
    for (const auto& [box, option] : std::as_const(switches_))
        box->setChecked(options.*option);
    ui_->sample->setTheme(appearance_.theme());
    ui_->sample->setScene(sampleScene(options.ghost));
}

} // namespace fangkuai

#include "moc_LookTab.cpp"
