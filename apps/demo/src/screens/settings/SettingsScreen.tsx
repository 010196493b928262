import { MAX_SOLVER_CELLS } from 'minesweeper-core';
import type { ReactElement } from 'react';
import { LANGUAGES } from '../../i18n/language.ts';
import { useScreenWords, type ScreenWords } from '../../i18n/screen-words.ts';
import { CELL_SIZES, HOLD_TIMES, isWithinSolver, type Settings } from '../../model/settings.ts';
import { useSession } from '../../session/session.ts';
import { changeSettings, useSettings } from '../../session/settings.ts';

export function SettingsScreen(): ReactElement {
  const words = useScreenWords();
  const { level } = useSession();
  return (
    <div className="settings">
      <fieldset>
        <legend>{words.look}</legend>
        <Choice name="theme" values={['classic', 'modern']} describe={(theme) => words.themes[theme]} />
        <Choice
          name="scheme"
          values={['auto', 'light', 'dark']}
          describe={(scheme) => words.schemes[scheme]}
        />
        <Choice
          name="cellSize"
          values={['fit', ...CELL_SIZES]}
          describe={(px) => (px === 'fit' ? words.fit : `${px} px`)}
        />
        <Choice
          name="language"
          values={['auto', 'en', 'zh-CN']}
          describe={(tag) => (tag === 'auto' ? words.browserLanguage : LANGUAGES[tag].name)}
        />
      </fieldset>
      <fieldset>
        <legend>{words.input}</legend>
        <Switch name="clickToChord" />
        <Switch name="chordToFlag" />
        <Choice name="holdMs" values={[...HOLD_TIMES]} describe={words.milliseconds} />
        <Switch name="sound" />
        <Switch name="vibration" />
      </fieldset>
      <fieldset>
        <legend>{words.rules}</legend>
        <Choice
          name="firstClick"
          values={['opening', 'safe', 'any']}
          describe={(rule) => words.firstClicks[rule]}
        />
        <Switch name="questionMarks" />
        <Switch name="winByFlags" />
        <Switch name="noGuess" />
        <p className="quiet">{words.rulesNote}</p>
      </fieldset>
      <fieldset>
        <legend>{words.solver}</legend>
        <Switch name="hints" />
        <p className="quiet">
          {words.solverNote} {!isWithinSolver(level) && words.solverOff(MAX_SOLVER_CELLS)}
        </p>
      </fieldset>
    </div>
  );
}

interface ChoiceProps<Name extends keyof Settings> {
  name: Name;
  values: Settings[Name][];
  describe: (value: Settings[Name]) => string;
}

function Choice<Name extends 'theme' | 'scheme' | 'cellSize' | 'language' | 'firstClick' | 'holdMs'>({
  name,
  values,
  describe,
}: ChoiceProps<Name>): ReactElement {
  return (
    <label className="setting">
      {useScreenWords()[name]}
      <select
        value={useSettings()[name]}
        onChange={(event) => changeSettings({ [name]: values[event.target.selectedIndex] })}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {describe(value)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Switch({ name }: { name: keyof ScreenWords['switches'] }): ReactElement {
  const isOn = useSettings()[name];
  return (
    <label className="setting">
      {useScreenWords().switches[name]}
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        aria-checked={isOn}
        onChange={() => changeSettings({ [name]: !isOn })}
      />
    </label>
  );
}
