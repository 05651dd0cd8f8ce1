; The lemmas of claims.smt2 give the recurrence for every far target, whatever the code is.
(define-fun lemmas-settle-far-targets () Bool
  (=> (and far (edges-are-local 0 0) (each-leap edges-are-local)
           (each-leap p-no-better) (each-leap p-heads-home))
      (and plane-recurrence board-recurrence)))
