// The solver's panel.
export const SOLVER = {
  'window.solver.name': 'Solver',
  'window.solver.reading': 'Reading…',
  'window.solver.adjust': 'Adjust region',
  'window.solver.adjust-hint': 'Click or drag on the board to add points, or take them out',
  'window.solver.solve': 'Solve',
  'window.solver.close': 'Close the solver',
  'window.solver.try-a-move': 'Play any move: the solver says whether it works, and answers it.',
  'window.solver.show-answers': 'Show answers',
  'window.solver.add-proof': 'Add proof',
  'window.solver.add-proof-hint':
    'Adds it to the record as a problem, with right and wrong variations',
  'window.solver.solving': 'Solving',
  'window.solver.progress':
    'Reading: {depth, plural, =0 {} other {depth #, }}{positions} positions',
  'window.solver.answer': '<strong>{color} first:</strong> {answer}',
  'window.solver.add-proof-for': 'Add the proof with {color} first',
} as const
