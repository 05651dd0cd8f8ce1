; The claims, about any board w x h, any square (x, y) and any target (u, v).
; They rest on the traced functions: bounded, unbounded and chessboard are min_moves, and plane is
; the code behind it on all integers, since a neighbour on the unbounded board may be past 10^18.
; A function of (i j) speaks of the square (x + i, y + j).
; (each-leap f) is short for (f 1 2) (f 2 1) and so on for the eight leaps.
(declare-const w Int) (declare-const h Int)
(declare-const x Int) (declare-const y Int)
(declare-const u Int) (declare-const v Int)

(define-fun limit () Int 1000000000000000000)
(define-fun no-route () Int -1)
(define-fun on-board ((i Int) (j Int)) Bool (and (< -1 (+ x i) w) (< -1 (+ y j) h)))
(define-fun valid-board () Bool (and (<= 1 w limit) (<= 1 h limit)))
(define-fun valid () Bool (and valid-board (on-board 0 0) (< -1 u w) (< -1 v h)))
(define-fun in-limit ((a Int)) Bool (<= (- limit) a limit))
(define-fun d ((i Int) (j Int)) Int (bounded w h (+ x i) (+ y j) u v))
(define-fun p ((i Int) (j Int)) Int (plane 0 0 (+ x i) (+ y j) u v))

; ---- The interface

(define-fun words () Bool (and (int64 w) (int64 h) (int64 x) (int64 y) (int64 u) (int64 v)))
(define-fun bounded-never-overflows () Bool (=> words (bounded-fits w h x y u v)))
(define-fun unbounded-never-overflows () Bool (=> words (unbounded-fits w h x y u v)))

(define-fun throws-exactly-off-the-board () Bool
  (ite valid (int64 (d 0 0)) (= (d 0 0) (ite valid-board out-of-range invalid-argument))))

(define-fun unbounded-is-the-plane-or-throws () Bool
  (= (unbounded w h x y u v)
     (ite (and (in-limit x) (in-limit y) (in-limit u) (in-limit v)) (p 0 0) out-of-range)))

(define-fun chessboard-is-8x8 () Bool
  (=> (= w h 8) words (and (chessboard-fits w h x y u v) (= (chessboard w h x y u v) (d 0 0)))))

; ---- The check of the tracer

(define-fun query-is ((w0 Int) (h0 Int) (x0 Int) (y0 Int) (u0 Int) (v0 Int)) Bool
  (and (= w w0) (= h h0) (= x x0) (= y y0) (= u u0) (= v v0)))
(define-fun native-code-gives ((native Int) (traced Int)) Bool (= native traced))

; ---- The recurrence: no neighbour offers a shorter route, and one offers this one

(define-fun at-target () Bool (and (= x u) (= y v)))

(define-fun p-no-better ((i Int) (j Int)) Bool (<= 0 (p 0 0) (+ (p i j) 1)))
(define-fun p-leads-on ((i Int) (j Int)) Bool (= (p 0 0) (+ (p i j) 1)))
(define-fun plane-recurrence () Bool
  (ite at-target (= (p 0 0) 0)
       (and (> (p 0 0) 0) (each-leap p-no-better) (or (each-leap p-leads-on)))))

(define-fun d-no-better ((i Int) (j Int)) Bool
  (=> (on-board i j) (>= (d i j) 0) (<= 0 (d 0 0) (+ (d i j) 1))))
(define-fun d-leads-on ((i Int) (j Int)) Bool (and (on-board i j) (= (d 0 0) (+ (d i j) 1))))
(define-fun board-recurrence () Bool
  (=> valid (ite at-target (= (d 0 0) 0)
                 (and (each-leap d-no-better)
                      (or (= (d 0 0) no-route) (and (> (d 0 0) 0) (or (each-leap d-leads-on))))))))

; ---- Lemmas for far targets. They are proved too, so a mistake here cannot pass a wrong formula.

(define-fun dx ((i Int) (j Int)) Int (abs (- u (+ x i))))
(define-fun dy ((i Int) (j Int)) Int (abs (- v (+ y j))))
(define-fun far () Bool (or (> (dx 0 0) 5) (> (dy 0 0) 5)))
(define-fun offset-is ((i Int) (j Int)) Bool (and (= u (+ x i)) (= v (+ y j))))

; Beyond three squares, edges matter only where the board is one or two squares wide.
(define-fun cut-off ((i Int) (j Int)) Bool
  (or (= w 1) (and (= w 2) (distinct (mod (dy i j) 4) (* 2 (dx i j))))
      (= h 1) (and (= h 2) (distinct (mod (dx i j) 4) (* 2 (dy i j))))))
(define-fun edges-are-local ((i Int) (j Int)) Bool
  (=> valid (on-board i j) (or (> (dx i j) 3) (> (dy i j) 3))
      (= (d i j) (ite (cut-off i j) no-route (p i j)))))

; The leap that points most nearly at a far target lands one move nearer.
(define-fun p-heads-home ((i Int) (j Int)) Bool
  (=> far (ite (> i 0) (<= x u) (>= x u)) (ite (> j 0) (<= y v) (>= y v))
      (ite (= (abs i) 2) (>= (dx 0 0) (dy 0 0)) (<= (dx 0 0) (dy 0 0)))
      (and (> (p 0 0) 0) (p-leads-on i j))))
